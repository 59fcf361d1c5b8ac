package games.referee.zombicide.play;

import games.referee.zombicide.Skill;

/** The sum of a survivor's skills. */
public record Bonus(int actions, int damage, int capacity, int freeMoves, int hands, int lives) {
    static final Bonus NONE = new Bonus(0, 0, 0, 0, 0, 0);

    Bonus plus(Skill skill) {
        return new Bonus(
                actions + skill.extraActions(),
                damage + skill.extraDamage(),
                capacity + skill.extraCapacity(),
                freeMoves + skill.freeMoves(),
                hands + skill.extraHands(),
                lives + skill.extraLives());
    }
}
