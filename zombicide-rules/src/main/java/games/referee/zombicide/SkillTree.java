package games.referee.zombicide;

import games.referee.core.Rejection;
import games.referee.zombicide.ZombicideRejection.NoChoiceOwed;
import games.referee.zombicide.ZombicideRejection.SkillAlreadyUnlocked;
import games.referee.zombicide.ZombicideRejection.UnknownSkill;
import games.referee.zombicide.ZombicideRejection.WrongSkillLevel;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One survivor's XP, level and skills, as an immutable value that needs no game and no RNG. Each {@link Mark} queues an
 * unlock. A last skill of its level unlocks by itself; otherwise the player {@linkplain #choose chooses}, and later
 * unlocks wait.
 */
public final class SkillTree {
    private final Progress progress;
    private final int xp;

    SkillTree(Progress progress, int xp) {
        this.progress = progress;
        this.xp = xp;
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
        return new SkillTree(Progress.start(survivor, config), 0);
    }

    /** Experience. It stops at {@link Integer#MAX_VALUE}. */
    public int xp() {
        return xp;
    }

    /** The level that the XP has reached. */
    public Level level() {
        return progress.level();
    }

    /** The skills gained, in order. */
    public Seq<String> unlocked() {
        return progress.unlocked().map(Skill::id);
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
        return Change.unless(Limits.checkAmount(amount), events -> gain(amount, events));
    }

    /** Takes one of the {@link #options}. */
    public Either<Rejection, Change<SkillTree>> choose(String skill) {
        return Change.unless(checkChoice(skill), events -> unlock(skill, events));
    }

    Progress progress() {
        return progress;
    }

    SkillTree gain(int amount, Consumer<ZombicideEvent> events) {
        int total = progress.add(xp, amount, events);
        return new SkillTree(progress.reach(total, events), total);
    }

    @Nullable
    Rejection checkChoice(String skill) {
        if (progress.config().skill(skill).isEmpty()) {
            return new UnknownSkill(skill, progress.config().skills().map(Skill::id));
        }
        if (unlocked().contains(skill)) {
            return new SkillAlreadyUnlocked(progress.owner(), skill);
        }
        if (queued().isEmpty()) {
            return new NoChoiceOwed(progress.owner());
        }
        return options().contains(skill) ? null : new WrongSkillLevel(skill, queued().head(), options());
    }

    SkillTree unlock(String skill, Consumer<ZombicideEvent> events) {
        return new SkillTree(progress.unlock(progress.config().skill(skill).get(), events), xp);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SkillTree that && xp == that.xp && progress.equals(that.progress);
    }

    @Override
    public int hashCode() {
        return Objects.hash(progress.owner(), xp, unlocked());
    }

    @Override
    public String toString() {
        return "SkillTree[" + progress.owner() + ", xp=" + xp + ", unlocked="
                + unlocked().mkString("[", ", ", "]") + "]";
    }
}
