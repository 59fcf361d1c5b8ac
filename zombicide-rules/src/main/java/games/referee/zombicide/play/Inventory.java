package games.referee.zombicide.play;

import games.referee.zombicide.Item;
import io.vavr.collection.Array;

/** What a survivor carries. */
public record Inventory(Array<Item> hands, Array<Item> reserve) {
    static final Inventory EMPTY = new Inventory(Array.empty(), Array.empty());

    int load() {
        return hands.size() + reserve.size();
    }

    /** The hands and then the reserve. */
    public Array<Item> all() {
        return hands.appendAll(reserve);
    }

    public boolean inHand(String id) {
        return hands.exists(item -> item.id().equals(id));
    }

    boolean inReserve(String id) {
        return reserve.exists(item -> item.id().equals(id));
    }

    /** An item that is known to be carried. */
    public Item get(String id) {
        return (inHand(id) ? hands : reserve).find(item -> item.id().equals(id)).get();
    }

    Inventory plus(Item item, boolean inHand) {
        return inHand ? new Inventory(hands.append(item), reserve) : new Inventory(hands, reserve.append(item));
    }

    Inventory minus(Item item, boolean inHand) {
        return inHand ? new Inventory(hands.remove(item), reserve) : new Inventory(hands, reserve.remove(item));
    }
}
