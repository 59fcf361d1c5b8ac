package games.referee.zombicide;

import games.referee.core.Rejection;
import games.referee.zombicide.ZombicideAction.Award;
import games.referee.zombicide.ZombicideAction.Choose;
import games.referee.zombicide.ZombicideAction.Discard;
import games.referee.zombicide.ZombicideAction.Equip;
import games.referee.zombicide.ZombicideAction.Give;
import games.referee.zombicide.ZombicideAction.Heal;
import games.referee.zombicide.ZombicideAction.Spend;
import games.referee.zombicide.ZombicideAction.Stow;
import games.referee.zombicide.ZombicideAction.Swap;
import games.referee.zombicide.ZombicideAction.Use;
import games.referee.zombicide.ZombicideAction.Wound;
import games.referee.zombicide.ZombicideRejection.SurvivorDead;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One survivor's wounds, items, actions and skills, as an immutable value that needs no game and no RNG. Each operation
 * gives a rejection, or the new survivor and the events. The game is built on the same rules.
 *
 * <p>The dead reject every operation but {@link #wound}, which does nothing to them. While something is {@link #owed},
 * the survivor's own operations other than settling it are rejected; the host's (wound, heal, award, give, spendAction
 * and beginRound) go on.
 */
public final class Survivor {
    // A skill tree in its two parts, so that a kill makes one object and not two.
    private final Progress progress;
    private final int xp;

    private final Inventory inventory;
    private final int wounds;
    private final int actionsLeft;
    private final int freeMovesUsed;
    private final int searchesUsed;

    Survivor(
            Progress progress,
            int xp,
            Inventory inventory,
            int wounds,
            int actionsLeft,
            int freeMovesUsed,
            int searchesUsed) {
        this.progress = progress;
        this.xp = xp;
        this.inventory = inventory;
        this.wounds = wounds;
        this.actionsLeft = actionsLeft;
        this.freeMovesUsed = freeMovesUsed;
        this.searchesUsed = searchesUsed;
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
        return new Survivor(Progress.start(name, config), 0, Inventory.EMPTY, 0, config.actions(), 0, 0);
    }

    /**
     * The survivor that a {@link #snapshot} was taken of.
     *
     * @throws games.referee.core.InvalidValueException if the config allows no such survivor
     */
    public static Survivor restore(SurvivorSnapshot snapshot, ZombicideConfig config) {
        return SurvivorSnapshots.restore(snapshot, config);
    }

    /** This survivor as a plain value, to store. */
    public SurvivorSnapshot snapshot() {
        return SurvivorSnapshots.capture(this).build();
    }

    /** The name, with its spaces trimmed and single. */
    public String name() {
        return progress.owner();
    }

    /** Whether the wounds are below the limit. */
    public boolean isAlive() {
        return wounds < woundLimit();
    }

    /** Wounds taken. */
    public int wounds() {
        return wounds;
    }

    /** The wound that kills. */
    public int woundLimit() {
        return config().woundLimit() + bonus().lives();
    }

    /** Experience. */
    public int xp() {
        return xp;
    }

    /** The level that the XP has reached. */
    public Level level() {
        return progress.level();
    }

    /** The skills, unlocked and potential. */
    public SkillTree skillTree() {
        return new SkillTree(progress, xp);
    }

    /** Actions left this round. */
    public int actionsLeft() {
        return actionsLeft;
    }

    /** Moves left this round that cost no action. */
    public int freeMovesLeft() {
        return isAlive() ? bonus().freeMoves() - freeMovesUsed : 0;
    }

    /** The most items that can be carried now, hands included. */
    public int capacity() {
        return Math.max(0, config().capacity() + bonus().capacity() - wounds);
    }

    /** The most items in hand. */
    public int handLimit() {
        return config().hands() + bonus().hands();
    }

    /** The items in hand. */
    public Seq<String> hands() {
        return inventory.hands().map(Item::id);
    }

    /** The other items. */
    public Seq<String> reserve() {
        return inventory.reserve().map(Item::id);
    }

    /** What must be settled before the survivor does anything else. The dead owe nothing. */
    public Seq<Owed> owed() {
        return Debts.of(this);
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

    /** Gains an item, into a free hand or else the reserve. */
    public Either<Rejection, Change<Survivor>> give(String item) {
        return attempt(new Give(name(), item));
    }

    /** Throws an item away, from the reserve if it is in both places. */
    public Either<Rejection, Change<Survivor>> discard(String item) {
        return attempt(new Discard(name(), item));
    }

    /** Uses up an item for its effect. */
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
        return Change.unless(isAlive() ? null : new SurvivorDead(name()), events -> SurvivorRules.refill(this, events));
    }

    private Either<Rejection, Change<Survivor>> attempt(ZombicideAction action) {
        return Change.unless(SurvivorRules.check(this, action), events -> SurvivorRules.resolve(this, action, events));
    }

    ZombicideConfig config() {
        return progress.config();
    }

    Progress progress() {
        return progress;
    }

    Bonus bonus() {
        return progress.bonus();
    }

    Inventory inventory() {
        return inventory;
    }

    int freeMovesUsed() {
        return freeMovesUsed;
    }

    int searchesUsed() {
        return searchesUsed;
    }

    int searchesLeft() {
        return isAlive() ? config().searches() - searchesUsed : 0;
    }

    Survivor earn(int amount, int actionsSpent, Consumer<ZombicideEvent> events) {
        int total = progress.add(xp, amount, events);
        return grown(progress.reach(total, events), total, actionsSpent);
    }

    Survivor learn(String skill, Consumer<ZombicideEvent> events) {
        return grown(skillTree().unlock(skill, events).progress(), xp, 0);
    }

    /** A skill works at once, so one that adds actions adds them to this round too. */
    private Survivor grown(Progress next, int total, int actionsSpent) {
        int actions = Math.min(actionsLeft - actionsSpent + next.bonus().actions() - bonus().actions(), Limits.AMOUNT);
        return new Survivor(next, total, inventory, wounds, actions, freeMovesUsed, searchesUsed);
    }

    Survivor withInventory(Inventory carried) {
        return new Survivor(progress, xp, carried, wounds, actionsLeft, freeMovesUsed, searchesUsed);
    }

    Survivor withWounds(int total) {
        return new Survivor(progress, xp, inventory, total, actionsLeft, freeMovesUsed, searchesUsed);
    }

    Survivor withActions(int actions) {
        return withTurn(Math.min(actions, Limits.AMOUNT), freeMovesUsed, searchesUsed);
    }

    Survivor withTurn(int actions, int freeMoves, int searches) {
        return new Survivor(progress, xp, inventory, wounds, actions, freeMoves, searches);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Survivor that
                && wounds == that.wounds
                && actionsLeft == that.actionsLeft
                && freeMovesUsed == that.freeMovesUsed
                && searchesUsed == that.searchesUsed
                && inventory.equals(that.inventory)
                && skillTree().equals(that.skillTree());
    }

    @Override
    public int hashCode() {
        return Objects.hash(skillTree(), inventory, wounds, actionsLeft, freeMovesUsed, searchesUsed);
    }

    @Override
    public String toString() {
        return snapshot().toString();
    }
}
