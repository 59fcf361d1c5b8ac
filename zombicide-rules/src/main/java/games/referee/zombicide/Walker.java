package games.referee.zombicide;

/** A zombie in play: a {@link Zombie} with its zone as an index of the {@link Town}. */
record Walker(String id, int zone, int wounds, boolean stunned) {
    static String idOf(int number) {
        return "z" + number;
    }

    /** The number in an id such as {@code z12}, or 0 if it is not one. */
    static int numberOf(String id) {
        try {
            int number = Integer.parseInt(id.replace("z", ""));
            return id.equals(idOf(number)) ? Math.max(number, 0) : 0;
        } catch (NumberFormatException e) {
            return 0;
        }
    }

    Walker at(int newZone) {
        return new Walker(id, newZone, wounds, stunned);
    }

    Walker recovered() {
        return new Walker(id, zone, wounds, false);
    }

    Zombie shown(Town town) {
        return Zombie.builder()
                .id(id)
                .wounds(wounds)
                .zone(town.id(zone))
                .stunned(stunned)
                .build();
    }
}
