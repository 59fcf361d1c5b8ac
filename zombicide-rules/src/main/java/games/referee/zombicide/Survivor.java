package games.referee.zombicide;

import games.referee.core.Rejection;
import games.referee.zombicide.ZombicideAction.*;
import games.referee.zombicide.ZombicideAction.Award;
import games.referee.zombicide.ZombicideAction.Choose;
import games.referee.zombicide.ZombicideAction.Discard;
import games.referee.zombicide.ZombicideAction.Equip;
import games.referee.zombicide.ZombicideAction.Give;
import games.referee.zombicide.ZombicideAction.Grant;
import games.referee.zombicide.ZombicideAction.Heal;
import games.referee.zombicide.ZombicideAction.Spend;
import games.referee.zombicide.ZombicideAction.Stow;
import games.referee.zombicide.ZombicideAction.Swap;
import games.referee.zombicide.ZombicideAction.Use;
import games.referee.zombicide.ZombicideAction.Wound;
import games.referee.zombicide.ZombicideRejection.SurvivorDead;
import games.referee.zombicide.play.Obligations;
import games.referee.zombicide.play.SurvivorRules;
import games.referee.zombicide.play.SurvivorState;
import games.referee.zombicide.snapshots.SnapshotReader;
import games.referee.zombicide.snapshots.SnapshotWriter;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import org.jspecify.annotations.Nullable;

/**
 * One survivor's wounds, items, actions and skills, as an immutable value that needs no game and no RNG. Each operation
 * gives a rejection, or the new survivor and the events. The game is built on the same rules.
 *
 * <p>The dead reject every operation but {@link #wound}, which does nothing to them. While something is {@link #owed},
 * the survivor's own operations other than settling it are rejected; the host's (wound, heal, award, grant, give, spendAction
 * and beginRound) go on.
 */
public final class Survivor {
    private final SurvivorState state;

    Survivor(SurvivorState state) {
        this.state = state;
    }

    /** A new survivor under the default config. See {@link #of(String, ZombicideConfig)}. */
    public static Survivor of(String name) {
        return of(name, ZombicideConfig.standard());
    }

    /**
     * A new survivor: unhurt, empty-handed, and with a round's actions.
     *
     * @throws games.referee.core.InvalidValueException if the name is blank or too long, or holds a character that names may not
     */
    public static Survivor of(String name, ZombicideConfig config) {
        return new Survivor(SurvivorState.start(name, config));
    }

    /**
     * The survivor that a {@link #snapshot} was taken of.
     *
     * @throws games.referee.core.InvalidValueException if the config allows no such survivor
     */
    public static Survivor restore(SurvivorSnapshot snapshot, ZombicideConfig config) {
        return new Survivor(SnapshotReader.survivor(snapshot, config));
    }

    /** This survivor as a plain value, to store. */
    public SurvivorSnapshot snapshot() {
        return SnapshotWriter.survivor(state).build();
    }

    /** The name, with its spaces trimmed and single. */
    public String name() {
        return state.name();
    }

    /** Whether the wounds are below the limit. */
    public boolean isAlive() {
        return state.isAlive();
    }

    /** Wounds taken. */
    public int wounds() {
        return state.wounds();
    }

    /** The wound that kills. */
    public int woundLimit() {
        return state.woundLimit();
    }

    /** Experience. */
    public int xp() {
        return state.progress().xp();
    }

    /** The level that the XP has reached. */
    public Level level() {
        return state.progress().level();
    }

    /** The skills, unlocked and potential. */
    public SkillTree skillTree() {
        return new SkillTree(state.progress());
    }

    /** Actions left this round. */
    public int actionsLeft() {
        return state.actionsLeft();
    }

    /** Moves left this round that cost no action. */
    public int freeMovesLeft() {
        return state.freeMovesLeft();
    }

    /** The most items that can be carried now, hands included. */
    public int capacity() {
        return state.capacity();
    }

    /** The most items in hand. */
    public int handLimit() {
        return state.handLimit();
    }

    /** The items in hand. */
    public Seq<String> hands() {
        return state.inventory().hands().map(Item::id);
    }

    /** The other items. */
    public Seq<String> reserve() {
        return state.inventory().reserve().map(Item::id);
    }

    /** What must be settled before the survivor does anything else. The dead owe nothing. */
    public Seq<Owed> owed() {
        return Obligations.of(state);
    }

    /** Takes from 1 to 1,000,000 wounds. Those past the limit are ignored. */
    public Either<Rejection, Change<Survivor>> wound(int amount) {
        return attempt(new Wound(name(), amount));
    }

    /** Heals from 1 to 1,000,000 wounds, or as many as there are. */
    public Either<Rejection, Change<Survivor>> heal(int amount) {
        return attempt(new Heal(name(), amount));
    }

    /** Gains from 1 to 1,000,000 XP, passing every mark on the way, in order. */
    public Either<Rejection, Change<Survivor>> award(int amount) {
        return attempt(new Award(name(), amount));
    }

    /** Settles an owed choice. The skill works at once. */
    public Either<Rejection, Change<Survivor>> choose(String skill) {
        return attempt(new Choose(name(), skill));
    }

    /** Gains any skill of the config, whatever the XP. It works at once. */
    public Either<Rejection, Change<Survivor>> grant(String skill) {
        return attempt(new Grant(name(), skill));
    }

    /** Gains an item, into a free hand or else the reserve. */
    public Either<Rejection, Change<Survivor>> give(String item) {
        return attempt(new Give(name(), item));
    }

    /** Throws an item away, from the reserve if it is in both places. */
    public Either<Rejection, Change<Survivor>> discard(String item) {
        return attempt(new Discard(name(), item));
    }

    /** Uses up an item for its healing and actions. A mod's {@link Item#effect} runs only in a game. */
    public Either<Rejection, Change<Survivor>> use(String item) {
        return attempt(new Use(name(), item));
    }

    /** Takes an item from the reserve into a free hand. */
    public Either<Rejection, Change<Survivor>> equip(String item) {
        return attempt(new Equip(name(), item));
    }

    /** Takes {@code item} from the reserve, and stows {@code held} to make room for it. */
    public Either<Rejection, Change<Survivor>> swap(String item, String held) {
        return attempt(new Swap(name(), item, held));
    }

    /** Puts an item from a hand into the reserve. */
    public Either<Rejection, Change<Survivor>> stow(String item) {
        return attempt(new Stow(name(), item));
    }

    /** Spends one action on something that these rules do not know. */
    public Either<Rejection, Change<Survivor>> spendAction() {
        return attempt(new Spend(name()));
    }

    /** Refills the actions, free moves and searches. What was left of the last round is lost. */
    public Either<Rejection, Change<Survivor>> beginRound() {
        return Change.unless(
                isAlive() ? null : new SurvivorDead(name()),
                events -> new Survivor(SurvivorRules.refill(state, events)));
    }

    private Either<Rejection, Change<Survivor>> attempt(ZombicideAction action) {
        return Change.unless(
                SurvivorRules.check(state, action),
                events -> new Survivor(SurvivorRules.resolve(state, action, events)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Survivor that && state.equals(that.state);
    }

    @Override
    public int hashCode() {
        return state.hashCode();
    }

    @Override
    public String toString() {
        return snapshot().toString();
    }
}
