package games.referee.dungeon.levels;

import games.referee.dungeon.DungeonLevel;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** The floors that come with the game. */
public final class StandardLevels {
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

    public static final Seq<DungeonLevel> ALL = List.of(CELLARS, CRYPT, VAULT);

    private StandardLevels() {}
}
