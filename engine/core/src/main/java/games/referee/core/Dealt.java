package games.referee.core;

import io.vavr.collection.Seq;

/**
 * Cards taken from a deck by {@link Step#deal}. Both parts keep the deck's order, so equal hands are equal values.
 *
 * @param hand the cards that were dealt
 * @param rest the cards that are left
 * @param <T> the cards
 */
public record Dealt<T>(Seq<T> hand, Seq<T> rest) {}
