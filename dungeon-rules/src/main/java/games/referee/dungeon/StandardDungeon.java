package games.referee.dungeon;

import games.referee.core.Dice;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;

/** The enemies and the floors that come with the game. */
final class StandardDungeon {
    static final SortedMap<String, EnemyKind> KINDS = TreeMap.of(
            "rat", kind("r", Colour.RED, 10, "1d6+3", "1d6+1", Behaviour.WANDER),
            "snake", kind("s", Colour.GREEN, 25, "3d4+2", "1d8+5", Behaviour.FLEE),
            "zombie", kind("z", Colour.MAGENTA, 20, "2d4+2", "1d4+1", Behaviour.CHASE));

    /** Rats to learn on, and one snake that is better left alone. */
    private static final DungeonLevel CELLARS = DungeonLevel.of("""
            ###########       ###############
            #         #       #  r        $ #     ###########
            #  @      #########    #   #    #######    r    #
            #                         r                   / #
            #       % #########    #   #    #######  r      #
            ##### #####       # $         r #     ###### ####
                # #           ####### #######          # #
                # #                 # #                # #
            ##### #######           # #         ######## ######
            #           #############%#######   #             #
            #  r     r                      #####  ##     ##  #
            #           ####### ###########         z         #
            # $   r   $ #     #   s    [$ # #####  ##  >  ##  #
            #############     #         $ ###   #           ! #
                              #############     ###############
            """);

    /** A nave with guarded tombs. The snake in the last passage backs into the doorway, and must be fought. */
    private static final DungeonLevel CRYPT = DungeonLevel.of("""
                      ####### ####### #######
                      # z / # # $z$ # # $ z #
            #######   #     # #     # #     #   ###########
            #     #   ### ####### ####### ###   #  z    $ #
            #  <  #####                     #####         #
            #             #   # r #   #   #         r   % #
            #  r  #####      z        r     #####         #
            #     #   ### ####### ####### ###   ##### #####
            ### ###   #     # #     # #     #       #s#
              # #     # $ z # # r r # # z % #   ##### #######
              # #     ####### # $ $ # #######   # z       z #
              # ###########   #######           #    ###    #
              #   r    $ %#                     # %   >   $ #
              #############                     #############
            """);

    /** A ring of passages round a guarded vault, with a snake in each of its doors and the way out at its heart. */
    private static final DungeonLevel VAULT = DungeonLevel.of("""
            ###################################################
            #     #         r                 z         #  $  #
            #  <     #################################     $  #
            #     #  #  z      #    $ $ $    #    z  #  #     #
            ### ###  #         #  z       z  #       #  ### ###
            #        #   ! #   #      >      #   # $ #        #
            #  r     #     #   #  z       z  #   #   #     z  #
            #        #z #  #   ###### ########   ##  #        #
            ### ###  #     #       z   z         #   #  ### ###
            #     #  ###s#########################s###  #  z  #
            # % z             r           z                 $ #
            #     #                 r              r    #  $  #
            ###################################################
            """);

    static final Seq<DungeonLevel> LEVELS = List.of(CELLARS, CRYPT, VAULT);

    private StandardDungeon() {}

    private static EnemyKind kind(
            String glyph, Colour colour, int hp, String attack, String defence, Behaviour behaviour) {
        return EnemyKind.builder()
                .glyph(glyph)
                .colour(colour)
                .hp(hp)
                .attack(Dice.of(attack))
                .defence(Dice.of(defence))
                .behaviour(behaviour)
                .build();
    }
}
