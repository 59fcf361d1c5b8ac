package com.example.pearls

import games.referee.core.Notation
import games.referee.core.RuleSet
import games.referee.core.RuleSetProvider
import games.referee.core.Text

val pearls: RuleSet<PearlConfig, Diver, Move, Happening> =
    RuleSet.builder("pearls", PearlConfig(), ::PearlRules, Notation.ofRecords(Move::class.java))
        .summary("Dive for pearls, and come up while you can")
        .preset("short", PearlConfig(air = 8, target = 2))
        .narrator(::tell)
        .board { _, diver -> draw(diver) }
        .build()

private fun draw(diver: Diver): String {
    val place =
        when (diver.place) {
            Place.Boat -> "In the boat"
            is Place.Sea -> "At depth ${diver.place.depth} with ${diver.place.bag.map(Text::nameOf)}"
        }
    return "$place. Air: ${diver.air}. Banked: ${diver.banked}."
}

private fun tell(event: Happening): String =
    when (event) {
        is Happening.Searched ->
            "At depth ${event.depth} you find ${event.found?.let { "a ${Text.nameOf(it)} pearl" } ?: "sand"}."
        is Happening.Dropped -> "You let a ${Text.nameOf(event.pearl)} pearl sink."
        is Happening.Surfaced -> "You reach the boat with a haul worth ${event.worth}."
        Happening.Drowned -> "Your air is gone."
    }

/** Offers the game to `RuleSet.discover()` and the Jackson module. The service loader needs a class, not an object. */
class PearlProvider : RuleSetProvider {
    override fun ruleSet() = pearls
}
