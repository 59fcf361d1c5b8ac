package games.referee.zombicide.play;

import games.referee.core.Rejection;
import games.referee.zombicide.Level;
import games.referee.zombicide.Mark;
import games.referee.zombicide.Skill;
import games.referee.zombicide.ZombicideConfig;
import games.referee.zombicide.ZombicideEvent;
import games.referee.zombicide.ZombicideEvent.*;
import games.referee.zombicide.ZombicideRejection.*;
import games.referee.zombicide.config.Names;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One survivor's XP, level and skills.
 *
 * @param ahead the marks not yet reached
 * @param queue the levels of the unlocks earned but not yet made; the first is always an open choice
 */
public record Progress(
        String owner,
        ZombicideConfig config,
        int xp,
        Level level,
        List<Mark> ahead,
        List<Level> queue,
        List<Skill> unlocked,
        Bonus bonus) {

    public static Progress start(String name, ZombicideConfig config) {
        String owner = Names.require("name", name);
        return new Progress(
                owner, config, 0, Level.BLUE, config.marks().toList(), List.empty(), List.empty(), Bonus.NONE);
    }

    public Seq<String> skillIds() {
        return unlocked.map(Skill::id);
    }

    public Seq<Skill> potential() {
        return config.skills().filter(skill -> !unlocked.contains(skill));
    }

    public Seq<Skill> potential(Level of) {
        return potential().filter(skill -> skill.level() == of);
    }

    public Seq<String> options() {
        return queue.isEmpty() ? List.empty() : potential(queue.head()).map(Skill::id);
    }

    /** Passes every mark on the way, in order. XP stops at the top of an int, which an endless game could reach. */
    public Progress gain(int amount, Consumer<ZombicideEvent> events) {
        int gained = Math.min(amount, Integer.MAX_VALUE - xp);
        if (gained == 0) {
            return this;
        }
        events.accept(new XpGained(owner, gained, xp + gained));
        Progress progress = new Progress(owner, config, xp + gained, level, ahead, queue, unlocked, bonus);
        while (!progress.ahead.isEmpty() && progress.ahead.head().xp() <= progress.xp) {
            progress = progress.passMark(events);
        }
        return progress;
    }

    private Progress passMark(Consumer<ZombicideEvent> events) {
        Level marked = ahead.head().level();
        Level reached = level;
        if (marked.compareTo(level) > 0) {
            reached = marked;
            events.accept(new LevelledUp(owner, reached));
        }
        boolean hasSkillLeft = potential(marked).size() > queue.count(marked::equals);
        Progress passed = new Progress(
                owner, config, xp, reached, ahead.tail(), hasSkillLeft ? queue.append(marked) : queue, unlocked, bonus);
        return queue.isEmpty() ? passed.openNext(events) : passed;
    }

    public @Nullable Rejection checkChoice(String skill) {
        Seq<String> known = config.skills().map(Skill::id);
        if (!known.contains(skill)) {
            return new UnknownSkill(skill, known);
        } else if (skillIds().contains(skill)) {
            return new SkillAlreadyUnlocked(owner, skill);
        } else if (queue.isEmpty()) {
            return new NoChoiceOwed(owner);
        }
        return options().contains(skill) ? null : new WrongSkillLevel(skill, queue.head(), options());
    }

    public Progress choose(String id, Consumer<ZombicideEvent> events) {
        return unlock(config.skills().find(skill -> skill.id().equals(id)).get(), events);
    }

    /** Makes the unlock at the head of the queue. */
    private Progress unlock(Skill skill, Consumer<ZombicideEvent> events) {
        events.accept(new SkillUnlocked(owner, skill.id()));
        return new Progress(owner, config, xp, level, ahead, queue.tail(), unlocked.append(skill), bonus.plus(skill))
                .openNext(events);
    }

    /** A last skill unlocks by itself; two or more wait for the player. */
    private Progress openNext(Consumer<ZombicideEvent> events) {
        if (queue.isEmpty()) {
            return this;
        }
        Seq<Skill> open = potential(queue.head());
        if (open.size() == 1) {
            return unlock(open.head(), events);
        }
        events.accept(new SkillChoiceOwed(owner, queue.head(), open.map(Skill::id)));
        return this;
    }
}
