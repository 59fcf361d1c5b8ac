package games.referee.browser;

import games.referee.core.Game;
import games.referee.core.Text;
import games.referee.core.level.LoadedLevels;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/** The set-up form, as it was typed. It makes a {@link Table}, or says which field is wrong. */
public final class Setup {
    private final String game;
    private final String preset;
    private final String seed;
    private Map<String, String> settings = LinkedHashMap.empty();
    private int seat;
    private LevelFiles levels = LevelFiles.NONE;
    private JsonObject report = new JsonObject();

    /** The seed is text, as a JavaScript number cannot hold 64 bits. */
    @JSExport
    public Setup(String game, String preset, String seed) {
        this.game = game;
        this.preset = preset;
        this.seed = seed.strip();
    }

    /** JSON: the {@code games} that there are, each with what its form holds. */
    @JSExport
    public static String games() {
        return new JsonObject().list("games", Games.ALL, Listing::toJson).toString();
    }

    /** Gives one of the game's settings, as it was typed. */
    @JSExport
    public void set(String key, String text) {
        settings = settings.put(key, text);
    }

    /** For tank: one or two. */
    @JSExport
    public void players(int players) {
        set("players", String.valueOf(players));
    }

    /** For Zombicide: names, with commas between them. */
    @JSExport
    public void survivors(String names) {
        set("survivors", names);
    }

    /** For a game against bots: the player's seat, from 0. */
    @JSExport
    public void seat(int seat) {
        this.seat = seat;
    }

    /** Adds a level file, in playing order. */
    @JSExport
    public void level(String name, byte[] bytes) {
        levels = levels.with(name, bytes);
    }

    /** Says how to read the glyphs of the level files. */
    @JSExport
    public void glyphs(String legend, boolean ignoreUnknown) {
        levels = new LevelFiles(levels.decoded(), legend.strip(), ignoreUnknown);
    }

    /** A new game; or null, and then {@link #report} tells why. */
    @JSExport
    public @Nullable Table start() {
        try {
            return start(Games.find(game)
                    .getOrElseThrow(() -> new SetupException("game", "There is no game " + Text.quote(game) + ".")));
        } catch (SetupException wrong) {
            report(wrong.field(), wrong.notices());
            return null;
        }
    }

    /** JSON: the problems or warnings of the last {@link #start} as {@code notices}, and their {@code field}. */
    @JSExport
    public String report() {
        return report.toString();
    }

    private void report(String field, Seq<Notice> notices) {
        report = new JsonObject().put("field", field).list("notices", notices, Notice::toJson);
    }

    private <C, S, A, E> Table start(Listing<C, S, A, E> listing) {
        long number = parseSeed();
        LoadedLevels<C> loaded = load(listing, preset);
        Game<C, S, A, E> chosen =
                SetupException.blaming("level", () -> listing.ruleSet().game(loaded.config()));
        Session<S, A, E> session = sitDown(listing, chosen, number);
        report("level", sameMode(listing, loaded.config()).appendAll(levels.notices(loaded.warnings())));
        return new Table(session, commandLine(listing, number));
    }

    private <C> LoadedLevels<C> load(Listing<C, ?, ?, ?> listing, String mode) {
        C config = listing.preset(mode)
                .getOrElseThrow(() -> new SetupException("preset", "There is no preset " + Text.quote(mode) + "."));
        for (Setting<C> setting : listing.settings()) {
            for (String text : settings.get(setting.key())) {
                config = setting.into(config, text);
            }
        }
        return levels.into(listing.ruleSet(), config);
    }

    /** Level files take the place of generated levels, which may be all that a mode changes. */
    private <C> Seq<Notice> sameMode(Listing<C, ?, ?, ?> listing, C config) {
        String first = listing.modes().head();
        boolean isSame = !levels.decoded().isEmpty() && !preset.equals(first) && hasConfig(listing, first, config);
        return isSame
                ? List.of(Notice.of("With level files, the mode " + preset + " plays just as " + first + " does."))
                : List.empty();
    }

    private <C> boolean hasConfig(Listing<C, ?, ?, ?> listing, String mode, C config) {
        try {
            return load(listing, mode).config().equals(config);
        } catch (SetupException onlyInThatMode) {
            return false;
        }
    }

    private <C, S, A, E> Session<S, A, E> sitDown(Listing<C, S, A, E> listing, Game<C, S, A, E> chosen, long number) {
        Option<Opponent<S, A>> opponent = listing.opponent().map(bot -> bot.apply(chosen));
        if (opponent.isDefined() && (seat < 0 || seat >= chosen.seats().count())) {
            throw new SetupException(
                    "seat", "This game has seats 1 to " + chosen.seats().count() + ".");
        }
        var player = new Seat<>(chosen, listing.presenter().apply(chosen), opponent.isDefined() ? seat : Seat.EVERY);
        return new Session<>(player, opponent, number);
    }

    private long parseSeed() {
        return Seeds.parse(seed)
                .getOrElseThrow(() -> new SetupException(
                        "seed",
                        "A seed is a whole number from " + Long.MIN_VALUE + " to " + Long.MAX_VALUE + ", and "
                                + Text.quote(seed) + " is not."));
    }

    private String commandLine(Listing<?, ?, ?, ?> listing, long number) {
        Seq<String> flags = preset.isEmpty() ? List.empty() : List.of("--preset", preset);
        for (Setting<?> setting : listing.settings()) {
            for (String text : settings.get(setting.key())) {
                flags = flags.append("--set")
                        .append(setting.key() + "=" + setting.forHarness().apply(text));
            }
        }
        return List.of("examples/run", "play", game, "--seed", String.valueOf(number))
                .appendAll(flags)
                .appendAll(levels.flags())
                .map(ShellWords::word)
                .mkString(" ");
    }
}
