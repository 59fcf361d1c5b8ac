package games.referee.zombicide.config;

import games.referee.core.Require;
import games.referee.core.Text;
import games.referee.zombicide.Zone;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.Arrays;

/** The board of a config, with zones as their indices and all the distances between them worked out once. */
public final class Town {
    /** Where survivors enter. */
    public static final int ENTRANCE = 0;

    private static final int UNREACHABLE = Integer.MAX_VALUE;

    private final Array<String> ids;
    private final Array<Integer> spawns;
    private final Array<Array<Integer>> neighbours;
    private final int[][] distances;

    public Town(Seq<Zone> zones) {
        ids = zones.map(Zone::id).toArray();
        spawns = Array.range(0, zones.size()).filter(zone -> zones.get(zone).spawn());
        neighbours = zones.toArray().map(zone -> zone.neighbours().toArray().map(ids::indexOf));
        distances = new int[zones.size()][];
        Arrays.setAll(distances, this::distancesFrom);
    }

    /** Requires streets that run both ways, join every zone, and let zombies in somewhere. */
    static void check(Seq<Zone> zones) {
        zones.forEachWithIndex((zone, i) -> zone.neighbours().forEachWithIndex((id, j) -> {
            String path = "zones[" + i + "].neighbours[" + j + "]";
            Option<Zone> other = zones.find(candidate -> candidate.id().equals(id));
            Require.that(other.isDefined() && !id.equals(zone.id()), path, Text.quote(id) + " is not another zone");
            Require.that(zone.neighbours().indexOf(id) == j, path, Text.quote(id) + " is given twice");
            Require.that(
                    other.get().neighbours().contains(zone.id()),
                    path,
                    Text.quote(id) + " must list " + Text.quote(zone.id()) + " as a neighbour too");
        }));
        Town town = new Town(zones);
        Require.that(!town.spawns.isEmpty(), "zones", "must have a zone with spawn set to true");
        zones.forEachWithIndex((zone, i) -> Require.that(
                town.distance(ENTRANCE, i) != UNREACHABLE,
                "zones[" + i + "]",
                "cannot be reached from the first zone"));
    }

    private int[] distancesFrom(int start) {
        int[] distance = new int[size()];
        Arrays.fill(distance, UNREACHABLE);
        distance[start] = 0;
        ArrayList<Integer> queue = new ArrayList<>(Arrays.asList(start));
        for (int next = 0; next < queue.size(); next++) {
            for (int neighbour : neighbours(queue.get(next))) {
                if (distance[neighbour] == UNREACHABLE) {
                    distance[neighbour] = distance[queue.get(next)] + 1;
                    queue.add(neighbour);
                }
            }
        }
        return distance;
    }

    public int size() {
        return ids.size();
    }

    public Seq<String> ids() {
        return ids;
    }

    public String id(int zone) {
        return ids.get(zone);
    }

    /** The zone with this id, or -1. */
    public int indexOf(String id) {
        return ids.indexOf(id);
    }

    public Seq<Integer> spawns() {
        return spawns;
    }

    public Seq<Integer> neighbours(int zone) {
        return neighbours.get(zone);
    }

    public int distance(int from, int to) {
        return distances[from][to];
    }
}
