package games.referee.browser;

import games.referee.core.InvalidValueException;
import games.referee.core.RuleSet;
import games.referee.core.Text;
import games.referee.core.level.LoadedLevels;
import games.referee.dungeon.DungeonRules;
import games.referee.galaxy.GalaxyRules;
import games.referee.tank.TankRules;
import games.referee.zombicide.ZombicideRules;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/** The set-up form, as it was typed. It makes a {@link Table}, or says which field is wrong. */
public final class Setup {
    private final String game;
    private final String preset;
    private final String seed;
    private int players = 1;
    private Seq<String> survivors = List.empty();
    private LevelFiles levels = LevelFiles.NONE;
    private JsonObject report = new JsonObject();

    /** The seed is text, as a JavaScript number cannot hold 64 bits. */
    @JSExport
    public Setup(String game, String preset, String seed) {
        this.game = game;
        this.preset = preset;
        this.seed = seed.strip();
    }

    /** For tank: one or two. */
    @JSExport
    public void players(int players) {
        this.players = players;
    }

    /** For Zombicide: names, with commas between them. */
    @JSExport
    public void survivors(String names) {
        survivors = List.of(names.split(",", -1)).map(String::strip);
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
            return switch (game) {
                case "galaxy" -> start(GalaxyRules.ruleSet(), config -> config, GalaxyPresenter::new);
                case "dungeon" -> start(DungeonRules.ruleSet(), config -> config, DungeonPresenter::new);
                case "tank" ->
                    start(
                            TankRules.ruleSet(),
                            config -> config.toBuilder().players(players).build(),
                            TankPresenter::new);
                case "zombicide" ->
                    start(
                            ZombicideRules.ruleSet(),
                            config -> survivors.isEmpty()
                                    ? config
                                    : config.toBuilder().survivors(survivors).build(),
                            ZombicidePresenter::new);
                default -> throw new SetupException("game", "There is no game " + Text.quote(game) + ".");
            };
        } catch (SetupException wrong) {
            report(wrong.field(), wrong.notices());
        } catch (InvalidValueException wrong) {
            report(
                    survivors.isEmpty() ? "players" : "survivors",
                    List.of(Notice.of(String.valueOf(wrong.getMessage()))));
        }
        return null;
    }

    /** JSON: the problems or warnings of the last {@link #start} as {@code notices}, and their {@code field}. */
    @JSExport
    public String report() {
        return report.toString();
    }

    private void report(String field, Seq<Notice> notices) {
        report = new JsonObject().put("field", field).list("notices", notices, Notice::toJson);
    }

    private <C, S, A, E> Table start(
            RuleSet<C, S, A, E> ruleSet, UnaryOperator<C> settings, Function<C, Presenter<S, A, E>> presenter) {
        long number = parseSeed();
        C named = ruleSet.presets()
                .get(preset)
                .getOrElseThrow(() -> new SetupException("preset", "There is no preset " + Text.quote(preset) + "."));
        LoadedLevels<C> loaded = levels.into(ruleSet, settings.apply(named));
        var session = new Session<>(ruleSet.game(loaded.config()), presenter.apply(loaded.config()), number);
        report("level", levels.notices(loaded.warnings()));
        return new Table(session, commandLine(number));
    }

    private long parseSeed() {
        return Seeds.parse(seed)
                .getOrElseThrow(() -> new SetupException(
                        "seed",
                        "A seed is a whole number from " + Long.MIN_VALUE + " to " + Long.MAX_VALUE + ", and "
                                + Text.quote(seed) + " is not."));
    }

    private String commandLine(long number) {
        Seq<String> words = List.of("examples/run", "play", game, "--seed", String.valueOf(number), "--preset", preset);
        if (players != 1) {
            words = words.append("--set").append("players=" + players);
        }
        if (!survivors.isEmpty()) {
            words = words.append("--set").append("survivors=" + ShellWords.setting(survivors));
        }
        return words.appendAll(levels.flags()).map(ShellWords::word).mkString(" ");
    }
}
