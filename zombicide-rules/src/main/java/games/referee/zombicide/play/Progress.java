package games.referee.zombicide.play;

import games.referee.core.Rejection;
import games.referee.zombicide.Level;
import games.referee.zombicide.Mark;
import games.referee.zombicide.Skill;
import games.referee.zombicide.ZombicideConfig;
import games.referee.zombicide.ZombicideEvent;
import games.referee.zombicide.ZombicideEvent.*;
import games.referee.zombicide.ZombicideEvent.LevelledUp;
import games.referee.zombicide.ZombicideEvent.SkillChoiceOwed;
import games.referee.zombicide.ZombicideEvent.SkillUnlocked;
import games.referee.zombicide.ZombicideEvent.XpGained;
import games.referee.zombicide.ZombicideRejection.*;
import games.referee.zombicide.ZombicideRejection.NoChoiceOwed;
import games.referee.zombicide.ZombicideRejection.SkillAlreadyUnlocked;
import games.referee.zombicide.ZombicideRejection.UnknownSkill;
import games.referee.zombicide.ZombicideRejection.WrongSkillLevel;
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
 * @param unlocked the skills that marks gave, in their order
 * @param granted the skills that the host gave
 */
public record Progress(
        String owner,
        ZombicideConfig config,
        int xp,
        Level level,
        List<Mark> ahead,
        List<Level> queue,
        List<Skill> unlocked,
        List<Skill> granted,
        Bonus bonus) {

    public static Progress start(String name, ZombicideConfig config) {
        String owner = Names.require("name", name);
        return new Progress(
                owner,
                config,
                0,
                Level.BLUE,
                config.marks().toList(),
                List.empty(),
                List.empty(),
                List.empty(),
                Bonus.NONE);
    }

    List<Skill> skills() {
        return granted.isEmpty() ? unlocked : unlocked.appendAll(granted);
    }

    public Seq<String> skillIds() {
        return skills().map(Skill::id);
    }

    public Seq<Skill> potential() {
        return config.skills().filter(skill -> !unlocked.contains(skill) && !granted.contains(skill));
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
        Progress progress = new Progress(owner, config, xp + gained, level, ahead, queue, unlocked, granted, bonus);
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
                owner,
                config,
                xp,
                reached,
                ahead.tail(),
                hasSkillLeft ? queue.append(marked) : queue,
                unlocked,
                granted,
                bonus);
        return queue.isEmpty() ? passed.openNext(events) : passed;
    }

    public @Nullable Rejection checkGrant(String skill) {
        Seq<String> known = config.skills().map(Skill::id);
        if (!known.contains(skill)) {
            return new UnknownSkill(skill, known);
        }
        return skillIds().contains(skill) ? new SkillAlreadyUnlocked(owner, skill) : null;
    }

    public @Nullable Rejection checkChoice(String skill) {
        Rejection unavailable = checkGrant(skill);
        if (unavailable != null) {
            return unavailable;
        } else if (queue.isEmpty()) {
            return new NoChoiceOwed(owner);
        }
        return options().contains(skill) ? null : new WrongSkillLevel(skill, queue.head(), options());
    }

    public Progress choose(String id, Consumer<ZombicideEvent> events) {
        return unlock(skill(id), events);
    }

    /**
     * The last waiting unlock of the skill's level lapses if that leaves it nothing to give. So the tree is the same as if the
     * grant had come first, which is how a snapshot is read.
     */
    public Progress grant(String id, Consumer<ZombicideEvent> events) {
        Skill skill = skill(id);
        Level of = skill.level();
        events.accept(new SkillUnlocked(owner, id));
        List<Level> waiting = potential(of).size() > queue.count(of::equals) ? queue : queue.removeLast(of::equals);
        Progress next = new Progress(
                owner, config, xp, level, ahead, waiting, unlocked, granted.append(skill), bonus.plus(skill));
        return options().contains(id) ? next.openNext(events) : next;
    }

    private Skill skill(String id) {
        return config.skills().find(skill -> skill.id().equals(id)).get();
    }

    /** Makes the unlock at the head of the queue. */
    private Progress unlock(Skill skill, Consumer<ZombicideEvent> events) {
        events.accept(new SkillUnlocked(owner, skill.id()));
        return new Progress(
                        owner,
                        config,
                        xp,
                        level,
                        ahead,
                        queue.tail(),
                        unlocked.append(skill),
                        granted,
                        bonus.plus(skill))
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
