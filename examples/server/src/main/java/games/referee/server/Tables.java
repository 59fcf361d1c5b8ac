package games.referee.server;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import games.referee.core.RuleSet;
import games.referee.core.Text;
import games.referee.server.Store.Stored;
import io.javalin.http.HttpStatus;
import io.vavr.Tuple;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.regex.Pattern;

/** Makes tables and finds them. */
final class Tables {
    private static final Pattern NAME = Pattern.compile("[0-9a-f]+");

    private final Seq<RuleSet<?, ?, ?, ?>> ruleSets;
    private final Store store;
    private final Limits limits;

    /** A table remembers every step, so copies give way when memory is short. */
    private final Cache<String, LiveTable<?, ?, ?>> copies = Caffeine.newBuilder()
            .expireAfterAccess(Duration.ofMinutes(10))
            .softValues()
            .build();

    Tables(Seq<RuleSet<?, ?, ?, ?>> ruleSets, Store store, Limits limits) {
        this.ruleSets = ruleSets;
        this.store = store;
        this.limits = limits;
    }

    Seq<RuleSet<?, ?, ?, ?>> ruleSets() {
        return ruleSets;
    }

    RuleSet<?, ?, ?, ?> ruleSet(String name) {
        return withId(name.toLowerCase(Locale.ROOT))
                .getOrElseThrow(() -> Terms.unknown("game", name, ruleSets.map(RuleSet::id)));
    }

    private Option<RuleSet<?, ?, ?, ?>> withId(String id) {
        return ruleSets.find(ruleSet -> ruleSet.id().equals(id));
    }

    /** Stores a new table, and gives its name and its seats. This is the only time that the tokens are known. */
    Fields make(Terms terms) {
        Seq<Integer> seats =
                List.range(0, terms.start(ruleSet(terms.game())).game().seats().count());
        Map<Integer, String> tokens =
                seats.removeAll(terms.bots().keySet()).toMap(seat -> seat, seat -> Secrets.token());
        String id = Secrets.name();
        Stored stored = new Stored(terms, tokens.map((seat, token) -> Tuple.of(Secrets.hash(token), seat)));
        if (!store.add(id, stored, limits.tables())) {
            throw new Refusal(
                    HttpStatus.TOO_MANY_REQUESTS,
                    "too-many-tables",
                    "This server holds at most " + limits.tables() + " tables.");
        }
        return new Fields()
                .with("table", id)
                .with(
                        "seats",
                        seats.map(seat ->
                                new Seat(seat, tokens.get(seat), terms.bots().get(seat))));
    }

    /** A bot has no token, as whoever held it could see the bot's hand. */
    public record Seat(int seat, Option<String> token, Option<String> bot) {}

    LiveTable<?, ?, ?> find(String id) {
        return copies.get(id, this::load);
    }

    private LiveTable<?, ?, ?> load(String id) {
        Stored stored = Option.when(NAME.matcher(id).matches(), id)
                .flatMap(store::find)
                .getOrElseThrow(() -> new Refusal(
                        HttpStatus.NOT_FOUND, "no-such-table", "There is no table " + Text.quote(id) + "."));
        Terms terms = stored.terms();
        RuleSet<?, ?, ?, ?> ruleSet = withId(terms.game())
                .filter(known -> known.revision() == terms.revision())
                .getOrElseThrow(
                        () -> LiveTable.cannotReplay("it needs revision " + terms.revision() + " of " + terms.game()));
        return new LiveTable<>(id, store, stored, ruleSet);
    }

    void deleteIdle() {
        copies.invalidateAll(store.deleteIdle(Instant.now().minus(limits.keep())));
    }
}
