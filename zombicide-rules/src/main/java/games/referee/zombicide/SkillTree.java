package games.referee.zombicide;

import games.referee.core.Rejection;
import games.referee.zombicide.play.Progress;
import games.referee.zombicide.play.SurvivorRules;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * One survivor's XP, level and skills, as an immutable value that needs no game and no RNG. Each {@link Mark} queues an
 * unlock. A last skill of its level unlocks by itself; otherwise the player {@linkplain #choose chooses}, and later
 * unlocks wait.
 */
public final class SkillTree {
    private final Progress progress;

    SkillTree(Progress progress) {
        this.progress = progress;
    }

    /** An empty tree under the default config. See {@link #of(String, ZombicideConfig)}. */
    public static SkillTree of(String survivor) {
        return of(survivor, ZombicideConfig.standard());
    }

    /**
     * An empty tree with the config's marks and skills.
     *
     * @param survivor whose it is, for events and rejections
     * @throws games.referee.core.InvalidValueException if that is not a valid name
     */
    public static SkillTree of(String survivor, ZombicideConfig config) {
        return new SkillTree(Progress.start(survivor, config));
    }

    /** Experience. It stops at {@link Integer#MAX_VALUE}. */
    public int xp() {
        return progress.xp();
    }

    /** The level that the XP has reached. */
    public Level level() {
        return progress.level();
    }

    /** The skills gained: those that XP unlocked, in order, and then those that were granted. */
    public Seq<String> unlocked() {
        return progress.skillIds();
    }

    /** The skills not yet gained. */
    public Seq<String> potential() {
        return progress.potential().map(Skill::id);
    }

    /** The levels of the unlocks that are earned but wait on a choice, the open one first. */
    public Seq<Level> queued() {
        return progress.queue();
    }

    /** The skills to choose from now; empty if no choice is owed. */
    public Seq<String> options() {
        return progress.options();
    }

    /** The next mark on the XP track, if any is left. */
    public Option<Mark> nextMark() {
        return progress.ahead().headOption();
    }

    /** Gives from 1 to 1,000,000 XP, passing every mark on the way, in order. */
    public Either<Rejection, Change<SkillTree>> award(int amount) {
        return Change.unless(SurvivorRules.checkAmount(amount), events -> new SkillTree(progress.gain(amount, events)));
    }

    /** Takes one of the {@link #options}. */
    public Either<Rejection, Change<SkillTree>> choose(String skill) {
        return Change.unless(progress.checkChoice(skill), events -> new SkillTree(progress.choose(skill, events)));
    }

    /** Gains any skill of the config, whatever the XP. It uses up no mark. */
    public Either<Rejection, Change<SkillTree>> grant(String skill) {
        return Change.unless(progress.checkGrant(skill), events -> new SkillTree(progress.grant(skill, events)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SkillTree that && progress.equals(that.progress);
    }

    @Override
    public int hashCode() {
        return progress.hashCode();
    }

    @Override
    public String toString() {
        return "SkillTree[" + progress.owner() + ", xp=" + xp() + ", unlocked="
                + unlocked().mkString("[", ", ", "]") + "]";
    }
}
