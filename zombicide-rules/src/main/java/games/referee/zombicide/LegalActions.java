package games.referee.zombicide;

import io.vavr.collection.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The legal actions of an ongoing game, of which there is always one. Four survivors have dozens, and a bot mostly reads
 * just one, so {@code size}, {@code head} and {@code get} make no others. Every other operation comes from Vavr, by way
 * of {@code tail} or {@code iterator}, which make them all.
 */
@SuppressWarnings("serial") // Vavr's lists are Serializable, but actions are not.
final class LegalActions implements List<ZombicideAction> {
    private final ZombicideRules rules;
    private final ZombicideState state;

    /** Counted when first asked for. Threads that race to do so write the same number. */
    private int length;

    LegalActions(ZombicideRules rules, ZombicideState state) {
        this.rules = rules;
        this.state = state;
    }

    private List<ZombicideAction> all() {
        return Menu.all(rules, state);
    }

    @Override
    public boolean isEmpty() {
        return false;
    }

    @Override
    public int length() {
        if (length == 0) {
            length = Menu.size(rules, state);
        }
        return length;
    }

    @Override
    public ZombicideAction head() {
        return get(0);
    }

    @Override
    public ZombicideAction get(int index) {
        ZombicideAction action = index < 0 ? null : Menu.get(rules, state, index);
        if (action == null) {
            throw new IndexOutOfBoundsException("get(" + index + ") on a list of length " + length());
        }
        return action;
    }

    @Override
    public List<ZombicideAction> tail() {
        return all().tail();
    }

    @Override
    public io.vavr.collection.Iterator<ZombicideAction> iterator() {
        return all().iterator();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return Objects.equals(all(), other);
    }

    @Override
    public int hashCode() {
        return all().hashCode();
    }

    @Override
    public String toString() {
        return all().toString();
    }
}
