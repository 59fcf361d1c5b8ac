package games.referee.harness;

import games.referee.core.Game;
import games.referee.core.Rng;
import games.referee.core.RuleSet;
import games.referee.core.Text;
import games.referee.core.level.LoadedLevels;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code GAME [SETUP]}: the picocli mixin of every command that sets a game up. */
public final class Setup {
    /** A seed that we pick is short enough to type again. */
    private static final long PICKED_SEEDS = 1_000_000_000;

    private final long pickedSeed = ThreadLocalRandom.current().nextLong(PICKED_SEEDS);

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Parameters(
            index = "0",
            paramLabel = "GAME",
            description = "A game's name, or a source file such as MyGame.java. With no command, the games are listed.")
    private String name = "";

    @Option(names = "--seed", paramLabel = "N", description = "A 64-bit seed. Without it, one is picked and shown.")
    private @Nullable Long seed;

    @Option(
            names = "--dice",
            paramLabel = "FACES",
            description = "Scripted dice: highest, lowest, or a list of faces such as 3,4,1.")
    private @Nullable String dice;

    @Mixin
    private ConfigOptions config = new ConfigOptions();

    @Option(names = "--level", paramLabel = "FILE", arity = "1..*", description = "Level files, in playing order.")
    private List<String> levelFiles = new ArrayList<>();

    @Mixin
    private LevelOptions levels = new LevelOptions();

    private final Map<String, byte[]> levelBytes = new HashMap<>();
    private @Nullable RuleSet<?, ?, ?, ?> ruleSet;

    /** The rule set that GAME names. It is kept, as looking it up builds every rule set on the class path. */
    public RuleSet<?, ?, ?, ?> ruleSet() {
        if (ruleSet == null) {
            ruleSet = Games.named(name);
            if (SourceGame.isNamedBy(name)) {
                Games.warnOfTakenId(
                        name, ruleSet.id(), ((Harness) command.root().userObject()).io());
            }
        }
        return ruleSet;
    }

    /** GAME, for a command line that the user can run again: the source file, or else the id. */
    public String gameArgument() {
        return SourceGame.isNamedBy(name) ? name : ruleSet().id();
    }

    /** The game, with the preset, the config file, the settings and the levels laid over its defaults in that order. */
    public Game<?, ?, ?, ?> game(Io io) {
        return games(io).apply(Vector.empty());
    }

    /**
     * As {@link #game(Io)}, for any more {@code KEY=VALUE} settings after the user's own. Each file is read once however
     * many games are made, as it may be a pipe.
     */
    public Function<Seq<String>, Game<?, ?, ?, ?>> games(Io io) {
        return games(ruleSet(), io);
    }

    private <C> Function<Seq<String>, Game<?, ?, ?, ?>> games(RuleSet<C, ?, ?, ?> ruleSet, Io io) {
        if (levelFiles.isEmpty() && levels.areGiven()) {
            throw Failure.usage(
                    "--legend, --ignore-unknown and --spawn say how to read a level, so they need --level.");
        }
        C base = config.beforeSettings(ruleSet);
        return moreSettings -> ruleSet.game(withLevels(ruleSet, config.withSettings(base, moreSettings), io));
    }

    private <C> C withLevels(RuleSet<C, ?, ?, ?> ruleSet, C chosen, Io io) {
        if (levelFiles.isEmpty()) {
            return chosen;
        }
        LoadedLevels<C> loaded = levels.read(
                        ruleSet,
                        chosen,
                        Vector.ofAll(levelFiles),
                        file -> levelBytes.computeIfAbsent(file, LevelOptions::bytesOf))
                .getOrElseThrow(LevelOptions::refusal);
        levels.warn(io, loaded);
        return loaded.config();
    }

    /** The seed of the game and of its bot. With scripted dice it is the bot's alone, and 0 unless it is given. */
    public long seed() {
        if (seed != null) {
            return seed;
        }
        return hasScriptedDice() ? 0 : pickedSeed;
    }

    /** Whether {@code --seed} was given. */
    public boolean hasSeed() {
        return seed != null;
    }

    /** Whether {@code --dice} was given. */
    public boolean hasScriptedDice() {
        return dice != null;
    }

    /** Whether any flag was given that changes the config. */
    public boolean changesConfig() {
        return config.areGiven() || !levelFiles.isEmpty() || levels.areGiven();
    }

    /** The game's first RNG: the scripted dice, or else the seed's stream. */
    public Rng rng() {
        if (dice == null) {
            return Rng.seeded(seed());
        }
        String faces = dice.strip();
        return Rng.parse(faces.matches("(?i)highest|lowest") ? faces : "faces:" + faces)
                .getOrElseThrow(() -> Failure.usage("--dice: " + Text.quote(faces)
                        + " is not highest, lowest, or a list of faces from 1 up such as 3,4,1."));
    }
}
