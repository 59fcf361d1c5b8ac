package games.referee.browser.probes;

import games.referee.core.DiceExpression;
import games.referee.core.Game;
import games.referee.core.GameConsole;
import games.referee.core.Rejection;
import games.referee.core.Reply;
import games.referee.core.Rng;
import games.referee.core.RuleSet;
import games.referee.core.level.Legend;
import games.referee.core.level.LevelText;
import games.referee.dungeon.DungeonRules;
import games.referee.galaxy.GalaxyRules;
import games.referee.table.Rollback;
import games.referee.tabletop.TicTacToe;
import games.referee.tank.TankAction;
import games.referee.tank.TankRules;
import games.referee.zombicide.ZombicideRules;
import games.referee.zombicide.config.Names;
import io.vavr.collection.List;

/** Gives the libraries what users type and open, good and bad. Each answer starts with "took" or "refused". */
final class RuleProbes {
    private static final String TOOK = "took ";
    private static final String REFUSED = "refused ";

    private RuleProbes() {}

    static void commands(Transcript out) {
        type(out, GalaxyRules.ruleSet(), "^set-galaxy^ ANDROMEDA^", "damage ship ^2^", "^at^tack", "^");
        type(out, DungeonRules.ruleSet(), "^RIGHT^", "wa^it", "heal ^1^,1 ^2", "spawn ^rat 2,^1");
        type(out, DungeonRules.ruleSet(), "set-cell 2,1 ^DO^OR^", "give ^potion^", "teleport ^2,^1", "end ^WON^");
        type(out, ZombicideRules.ruleSet(), "^attack ^ANA ^z1^", "award Ana ^7^", "end^ round", "hel^p");
        type(out, TankRules.ruleSet(), "^tick^ LEFT ^fire^", "damage ^0^,0 1^", "pau^se");
        type(out, new TicTacToe().ruleSet(), "^mark ^1^", "^help");
    }

    static void names(Transcript out) {
        var rules = ZombicideRules.ruleSet();
        type(out, rules, "join \"^\"", "join ^ana^", "join \"Bo^ Ek\"", "join " + "x".repeat(59) + "^");
        for (String name : List.of("^\u00c5^sa", "I^lkay", "\u039f\u0394\u039f^", "\ubbfc^")) {
            out.askSpoiled(
                    name,
                    twin -> answer(rules.game(), "join \"" + name.replace("^", "") + "\"", "join \"" + twin + "\""));
        }
        for (int page = 0; page < 0x300; page++) {
            out.ask(Integer.toHexString(page), hex -> keysOfPage(Integer.parseInt(hex, 16)));
        }
    }

    /** The sum of what 256 characters are matched by, each among marks that show where it sorts. */
    private static int keysOfPage(int page) {
        StringBuilder name = new StringBuilder();
        for (int c = page * 256; c < page * 256 + 256; c++) {
            name.append("x\u0301").appendCodePoint(c).append('\u0334');
        }
        return (Names.key(name.toString(), true) + Names.key(name.toString(), false)).hashCode();
    }

    private static void type(Transcript out, RuleSet<?, ?, ?, ?> ruleSet, String... templates) {
        Game<?, ?, ?, ?> game = ruleSet.game();
        for (String template : templates) {
            out.askSpoiled(template, line -> answer(game, line));
        }
    }

    /** The reply to the last of the lines, and the board after it. */
    private static <S, A, E> String answer(Game<?, S, A, E> game, String... lines) {
        GameConsole<S, A, E> console = GameConsole.of(game);
        Reply<S, A, E> reply = console.open(game.start(1));
        for (String line : lines) {
            reply = console.respond(reply.match(), line);
        }
        return reply.rejection().isDefined()
                ? REFUSED + reply.rejection().get().code() + reply.text()
                : TOOK + reply.text() + game.board(reply.match().state());
    }

    static void dice(Transcript out) {
        for (String template :
                List.of("^2^D^6^+^1^", "4W6^kh^3", "^6t10>=^7", "d%^-^2d4", "4dF^", "2d6!^2", "30d^6dl10")) {
            out.askSpoiled(template, text -> DiceExpression.parse(text).fold(RuleProbes::refused, RuleProbes::odds));
        }
        for (String template : List.of("^SEEDED:^-42^", "faces:^1^,^2", "^highest^")) {
            out.askSpoiled(template, text -> Rng.parse(text).fold(RuleProbes::refused, rng -> TOOK + rng));
        }
    }

    private static String odds(DiceExpression dice) {
        return TOOK
                + dice
                + List.of(
                        dice.min(),
                        dice.max(),
                        dice.mean(),
                        Rng.seeded(1).roll(dice).value(),
                        dice.distribution().toString().hashCode());
    }

    static void levels(Transcript out) {
        String dungeon = "^Le^vel 1\n^#####^\n#@^ >#\n#####\n^";
        String tank = "^NAME^: ^Cross^\nenemy: ^standard ^1^,0 LEFT^\n^\n.....^\n.O^XO.\n%....\n^";
        out.askSpoiled(dungeon, text -> read(DungeonRules.ruleSet(), text, ""));
        out.askSpoiled("^XX^XXX\n#@ >#\n#####", text -> read(DungeonRules.ruleSet(), text, ""));
        out.askSpoiled("^{\"map\": 1}^", text -> read(DungeonRules.ruleSet(), text, ""));
        out.askSpoiled(tank, text -> read(TankRules.ruleSet(), text, ""));
        out.askSpoiled("^G^=^DOWN^,^&=player", legend -> read(DungeonRules.ruleSet(), "#####\n#& G#\n#####", legend));
    }

    private static <C> String read(RuleSet<C, ?, ?, ?> ruleSet, String text, String legend) {
        return Legend.parse(legend)
                .fold(
                        RuleProbes::refused,
                        glyphs -> ruleSet.levelReader()
                                .get()
                                .read(ruleSet.defaultConfig(), List.of(LevelText.of("level.txt", text)), glyphs)
                                .fold(
                                        problems -> REFUSED + problems.mkString(),
                                        loaded -> TOOK
                                                + loaded.summaries().mkString()
                                                + loaded.warnings().mkString()
                                                + answer(ruleSet.game(loaded.config()), "")));
    }

    /** A question is a file, with a character for each byte. */
    static void encodings(Transcript out) {
        var endings = List.of(
                        "",
                        "a",
                        "a\0",
                        "\0a",
                        "\u00c3\u00a5",
                        "\u00c0\u00af",
                        "\u00e0\u0080\u00af",
                        "\u00ed\u00a0\u0080",
                        "\u00f4\u0090\u0080\u0080",
                        "\u00f0\u009f\u0098\u0080",
                        "\u00f0\u009f",
                        "=\u00d8\0\u00de",
                        "\u00d8=\u00de\0",
                        "=\u00d8",
                        "\u00ff\u00fe",
                        "\u00fe\u00ff",
                        "\u00ef\u00bb\u00bf")
                .appendAll(List.range(0x80, 0x100).map(b -> (char) (int) b + "#"));
        for (String mark : List.of("", "\u00ef\u00bb\u00bf", "\u00ff\u00fe", "\u00fe\u00ff")) {
            for (String ending : endings) {
                out.ask(mark + ending, RuleProbes::decode);
                out.ask(
                        mark + "#".repeat(5_000) + ending,
                        file -> decode(file).replace("#", "").replace("\u2323", ""));
            }
        }
    }

    private static String decode(String file) {
        byte[] bytes = new byte[file.length()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) file.charAt(i);
        }
        return LevelText.decode("level.txt", bytes).fold(problem -> REFUSED + problem, text -> TOOK + text);
    }

    static void packets(Transcript out) {
        var rules = TankRules.ruleSet();
        var game = rules.game(rules.presets().get("versus").get());
        TankAction idle = rules.notation().parse("tick").get();
        var peer = Rollback.builder(game, 0, idle).checkEvery(1).start(Rng.seeded(7));
        out.askSpoiled(
                "^rollback 1\nhas ^0 ^3^\nagreed 0 0\nfrom ^0\nmove tick\nmove tick\n^move ^tick ^fire^",
                packet -> peer.receive(1, packet)
                        .fold(
                                RuleProbes::refused,
                                next -> TOOK + next.advance(idle).advance(idle).packet()));
    }

    private static String refused(Rejection rejection) {
        return REFUSED + rejection.code() + " " + rejection.message();
    }
}
