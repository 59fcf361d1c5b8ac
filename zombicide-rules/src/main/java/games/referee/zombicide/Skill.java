package games.referee.zombicide;

import games.referee.core.Require;
import games.referee.core.Text;
import games.referee.zombicide.config.Limits;
import games.referee.zombicide.config.Names;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** A skill in the tree. One that has only an id and a level does nothing, so a host can give it a meaning. */
@Value.Immutable
@ValueStyle
public abstract class Skill {
    /** The {@link #trigger} of an effect that runs when a round begins, after the actions are refilled. */
    public static final String ROUND = "round";

    /** The {@link #trigger} of an effect that runs after each of the survivor's attacks. */
    public static final String ATTACK = "attack";

    Skill() {}

    /** Starts from the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts from this one. */
    public final Builder toBuilder() {
        return builder().from(this);
    }

    /** The name in commands: lower-case letters, digits and hyphens. */
    public abstract String id();

    /** The level whose marks unlock it: Yellow or above. */
    public abstract Level level();

    /** More actions a round. */
    @Value.Default
    public int extraActions() {
        return 0;
    }

    /** More wounds to an attack's target. */
    @Value.Default
    public int extraDamage() {
        return 0;
    }

    /** More items carried. */
    @Value.Default
    public int extraCapacity() {
        return 0;
    }

    /** Moves a round that cost no action; on a board of one zone, searches. */
    @Value.Default
    public int freeMoves() {
        return 0;
    }

    /** More items in hand, out of the same total. */
    @Value.Default
    public int extraHands() {
        return 0;
    }

    /** More wounds before death. */
    @Value.Default
    public int extraLives() {
        return 0;
    }

    /** The name of its {@link ZombicideRules#SKILL} effect. */
    @Value.Default
    public Option<String> effect() {
        return Option.none();
    }

    /** When the effect runs: {@link #ROUND} or {@link #ATTACK}. */
    @Value.Default
    public String trigger() {
        return ROUND;
    }

    @Value.Check
    void check() {
        Names.requireId("id", id());
        effect().forEach(name -> Names.requireId("effect", name));
        Require.that(
                trigger().equals(ROUND) || trigger().equals(ATTACK),
                "trigger",
                "must be round or attack, but is " + Text.quote(trigger()));
        Require.that(level() != Level.BLUE, "level", "must be yellow, orange or red");
        Require.range("extraActions", extraActions(), 0, Limits.BONUS);
        Require.range("extraDamage", extraDamage(), 0, Limits.BONUS);
        Require.range("extraCapacity", extraCapacity(), 0, Limits.BONUS);
        Require.range("freeMoves", freeMoves(), 0, Limits.BONUS);
        Require.range("extraHands", extraHands(), 0, Limits.BONUS);
        Require.range("extraLives", extraLives(), 0, Limits.BONUS);
    }

    /** Builds a {@link Skill}. */
    public static final class Builder extends ImmutableSkill.Builder {
        Builder() {}

        /** Names its effect. */
        public Builder effect(String name) {
            return effect(Option.some(name));
        }
    }
}
