package games.referee.zombicide;

import games.referee.zombicide.ZombicideEvent.LevelledUp;
import games.referee.zombicide.ZombicideEvent.SkillChoiceOwed;
import games.referee.zombicide.ZombicideEvent.SkillUnlocked;
import games.referee.zombicide.ZombicideEvent.XpGained;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Consumer;

/**
 * The part of a {@link SkillTree} that changes only at a mark or a choice, so that the kills in between share it.
 *
 * @param ahead the marks not yet reached
 * @param queue the levels of the unlocks earned but not yet made; the first is always an open choice
 */
record Progress(
        String owner,
        ZombicideConfig config,
        Level level,
        List<Mark> ahead,
        List<Level> queue,
        List<Skill> unlocked,
        Bonus bonus) {

    static Progress start(String name, ZombicideConfig config) {
        String owner = Names.require("name", name);
        return new Progress(owner, config, Level.BLUE, config.marks().toList(), List.empty(), List.empty(), Bonus.NONE);
    }

    Seq<Skill> potential() {
        return config.skills().filter(skill -> !unlocked.contains(skill));
    }

    private Seq<Skill> potential(Level of) {
        List<Skill> open = List.empty();
        for (Skill skill : config.skills()) {
            if (skill.level() == of && unlocked.indexOf(skill) == -1) {
                open = open.prepend(skill);
            }
        }
        return open.reverse();
    }

    Seq<String> options() {
        return queue.isEmpty() ? List.empty() : potential(queue.head()).map(Skill::id);
    }

    /** The XP after a gain. It stops at the top of an int, which an endless game could reach. */
    int add(int xp, int amount, Consumer<ZombicideEvent> events) {
        int gained = Math.min(amount, Integer.MAX_VALUE - xp);
        if (gained > 0) {
            events.accept(new XpGained(owner, gained, xp + gained));
        }
        return xp + gained;
    }

    /** Passes every mark up to this XP, in order. */
    Progress reach(int xp, Consumer<ZombicideEvent> events) {
        Progress progress = this;
        while (!progress.ahead.isEmpty() && progress.ahead.head().xp() <= xp) {
            progress = progress.passMark(events);
        }
        return progress;
    }

    private Progress passMark(Consumer<ZombicideEvent> events) {
        Level marked = ahead.head().level();
        Level reached = level;
        if (marked.isAbove(level)) {
            reached = marked;
            events.accept(new LevelledUp(owner, reached));
        }
        boolean hasSkillLeft = potential(marked).size() > queue.count(marked::equals);
        Progress passed = new Progress(
                owner, config, reached, ahead.tail(), hasSkillLeft ? queue.append(marked) : queue, unlocked, bonus);
        return queue.isEmpty() ? passed.openNext(events) : passed;
    }

    /** Makes the unlock at the head of the queue. */
    Progress unlock(Skill skill, Consumer<ZombicideEvent> events) {
        events.accept(new SkillUnlocked(owner, skill.id()));
        return new Progress(owner, config, level, ahead, queue.tail(), unlocked.append(skill), bonus.plus(skill))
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
