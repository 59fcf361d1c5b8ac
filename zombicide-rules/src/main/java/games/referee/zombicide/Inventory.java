package games.referee.zombicide;

import io.vavr.collection.Array;

/** What a survivor carries. */
record Inventory(Array<Item> hands, Array<Item> reserve) {
    static final Inventory EMPTY = new Inventory(Array.empty(), Array.empty());

    int load() {
        return hands.size() + reserve.size();
    }

    /** The place of the first item with this id, or -1. Attacks and listings ask often, so it makes no lambda. */
    static int indexOf(Array<Item> items, String id) {
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i).id().equals(id)) {
                return i;
            }
        }
        return -1;
    }

    /** Counts through the hands and then the reserve. */
    Item at(int index) {
        return index < hands.size() ? hands.get(index) : reserve.get(index - hands.size());
    }

    /** Whether no item {@link #at} a lower index is like this one. */
    boolean isFirstOfKind(int index) {
        String id = at(index).id();
        return index == (inHand(id) ? indexOf(hands, id) : hands.size() + indexOf(reserve, id));
    }

    boolean inHand(String id) {
        return indexOf(hands, id) != -1;
    }

    boolean inReserve(String id) {
        return indexOf(reserve, id) != -1;
    }

    /** An item that is known to be carried. */
    Item get(String id) {
        Array<Item> place = inHand(id) ? hands : reserve;
        return place.get(indexOf(place, id));
    }

    Inventory plus(Item item, boolean inHand) {
        return inHand ? new Inventory(hands.append(item), reserve) : new Inventory(hands, reserve.append(item));
    }

    Inventory minus(Item item, boolean inHand) {
        return inHand ? new Inventory(hands.remove(item), reserve) : new Inventory(hands, reserve.remove(item));
    }
}
