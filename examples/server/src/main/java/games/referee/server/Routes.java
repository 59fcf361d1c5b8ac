package games.referee.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.core.RuleSet;
import games.referee.core.Text;
import games.referee.lab.Bots;
import games.referee.table.Table;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.vavr.Lazy;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Locale;

/** The HTTP side of the protocol. */
final class Routes {
    private static final String BEARER = "bearer ";

    /** A game, as {@code GET /games} lists it. */
    public record Offer(String game, String summary, int seats, Seq<String> presets, Seq<String> bots) {}

    private final Tables tables;
    private final Rooms rooms;
    private final Trials trials = new Trials();
    private final Lazy<Seq<Offer>> offers;
    private final Rate requests;
    private final Rate newTables;

    Routes(Tables tables, Rooms rooms, Limits limits) {
        this.tables = tables;
        this.rooms = rooms;
        offers = Lazy.of(() -> tables.ruleSets().map(Routes::offer));
        requests = new Rate(limits.rate(), Duration.ofSeconds(1), "requests a second");
        newTables = new Rate(limits.rate(), Duration.ofMinutes(1), "new tables a minute");
    }

    void addTo(RoutesConfig routes) {
        routes.before(this::admit);
        routes.wsBeforeUpgrade(this::admit);
        routes.get("/games", http -> send(http, HttpStatus.OK, new Fields().with("games", offers.get())));
        routes.post("/tables", this::make);
        routes.get("/tables/{id}", this::look);
        routes.post("/tables/{id}/moves", this::move);
        routes.exception(HttpResponseException.class, (e, http) -> refuse(refusalFor(e), http));
        routes.exception(Exception.class, (e, http) -> refuse(Refusal.from(e), http));
    }

    private void admit(Context http) {
        requests.spend(http.ip());
    }

    private static Offer offer(RuleSet<?, ?, ?, ?> ruleSet) {
        return new Offer(
                ruleSet.id(),
                ruleSet.summary(),
                ruleSet.game().seats().count(),
                ruleSet.presets().keySet().toList(),
                Bots.names(ruleSet));
    }

    private void make(Context http) throws InterruptedException {
        Body body = Body.read(text(http), "game", "preset", "config", "bots", "undo");
        RuleSet<?, ?, ?, ?> ruleSet = tables.ruleSet(body.text("game", Limits.ID_LENGTH));
        Option<JsonNode> config = body.optional("config", JsonNode::isObject, "an object");
        newTables.spend(http.ip());
        Terms terms = Terms.of(
                ruleSet,
                body.optionalText("preset", Limits.ID_LENGTH),
                config.map(JsonNode::toString).getOrElse("{}"),
                bots(body),
                body.flag("undo"));
        if (config.isDefined()) {
            trials.require(terms, ruleSet);
        }
        send(http, HttpStatus.CREATED, tables.make(terms));
    }

    private static Map<Integer, String> bots(Body body) {
        String shape = "an object from seats to names, such as {\"1\": \"random\"}";
        Map<Integer, String> bots = TreeMap.empty();
        for (JsonNode named : body.optional("bots", JsonNode::isObject, shape)) {
            for (var bot : named.properties()) {
                if (!bot.getKey().matches("0|[1-9]\\d{0,5}") || !bot.getValue().isTextual()) {
                    throw Refusal.badRequest("bots must be " + shape + ". See " + Text.quote(bot.getKey()) + ".");
                }
                bots = bots.put(Integer.valueOf(bot.getKey()), bot.getValue().asText());
            }
        }
        return bots;
    }

    private void look(Context http) {
        String token = token(http);
        LiveTable<?, ?, ?> live = tables.find(http.pathParam("id"));
        int seat = live.seatOf(token);
        Table<?, ?, ?> table = live.now();
        send(http, HttpStatus.OK, Fields.of(seat, table.update(seat, table.step())));
    }

    private void move(Context http) {
        String token = token(http);
        LiveTable<?, ?, ?> live = tables.find(http.pathParam("id"));
        int seat = live.seatOf(token);
        Body body = Body.read(text(http), "command", "step", "id");
        Fields answer = live.play(new Store.Move(
                seat,
                body.text("command", Limits.COMMAND_LENGTH),
                body.number("step"),
                body.textOrNumber("id", Limits.ID_LENGTH),
                Secrets.seed()));
        rooms.moved(live.id());
        send(http, HttpStatus.OK, answer);
    }

    private static String text(Context http) {
        try {
            return UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(http.bodyAsBytes()))
                    .toString();
        } catch (IOException e) {
            throw Refusal.badRequest("The body is cut off, or is not UTF-8.");
        }
    }

    private static String token(Context http) {
        String header = http.header(Header.AUTHORIZATION);
        if (header == null || !header.toLowerCase(Locale.ROOT).startsWith(BEARER)) {
            throw new Refusal(HttpStatus.UNAUTHORIZED, "bad-token", "Send the header \"Authorization: Bearer TOKEN\".");
        }
        return header.substring(BEARER.length()).strip();
    }

    private static Refusal refusalFor(HttpResponseException e) {
        HttpStatus status = HttpStatus.forStatus(e.getStatus());
        return status == HttpStatus.CONTENT_TOO_LARGE
                ? new Refusal(status, "too-large", "A body has at most " + Limits.BODY_BYTES + " bytes.")
                : new Refusal(status, "no-such-route", status.getMessage() + ".");
    }

    private static void refuse(Refusal refusal, Context http) {
        if (refusal.status() == HttpStatus.UNAUTHORIZED) {
            http.header(Header.WWW_AUTHENTICATE, "Bearer");
        }
        send(http, refusal.status(), refusal.toJson());
    }

    private static void send(Context http, HttpStatus status, Fields answer) {
        http.status(status)
                .header(Header.CACHE_CONTROL, "no-store")
                .header(Header.X_CONTENT_TYPE_OPTIONS, "nosniff")
                .contentType("application/json;charset=utf-8")
                .result(answer + "\n");
    }
}
