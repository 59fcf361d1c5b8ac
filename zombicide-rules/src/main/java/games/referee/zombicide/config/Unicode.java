package games.referee.zombicide.config;

import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import java.text.Normalizer;
import java.util.Arrays;

/**
 * The platform's Unicode, asked only about characters of Unicode 13, which is JDK 17's. Unicode never changes what it has
 * said of a character's case or parts, so the answers are alike on every later JDK and in a browser.
 */
public final class Unicode {
    // Stretches that Unicode 13 had filled. Between them, none of its characters has a case, parts or a combining
    // class.
    private static final int[] SETTLED = ranges("""
            41-376 37e-37f 385-38a 38c 38e-3a1 3a3-52e 531-556 591-5c7 610-61a 622-6ed 711-74a 7eb-7f3 7fd-82d 859-85b
            8d3-95f 9bc 9cb-9cd 9dc-9dd 9df 9fe a33 a36 a3c a4d a59-a5b a5e abc acd b3c b48 b4b-b4d b5c-b5d b94
            bca-bcd c48 c4d c55-c56 cbc-cc0 cc7-cc8 cca-ccd d3b-d3c d4a-d4d dca dda-dde e38-e3a e48-e4b eb8-eba
            ec8-ecb f18-f43 f4d-f69 f71-f93 f9d-fb9 fc6 1026-10c5 10c7 10cd 135d-135f 13a0-13f5 1714 1734 17d2-17dd
            18a9 1939-193b 1a17-1a18 1a60-1a7c 1a7f 1ab0-1ac0 1b06-1b44 1b6b-1b73 1baa-1bf3 1c37 1c80-1c88 1c90-1cba
            1cbd-1cbf 1cd0-1cf9 1dc0-1df9 1dfb-1f15 1f18-1f1d 1f20-1f45 1f48-1f4d 1f50-1f57 1f59 1f5b 1f5d 1f5f-1f7d
            1f80-1fb4 1fb6-1fc4 1fc6-1fd3 1fd6-1fdb 1fdd-1fef 1ff2-1ff4 1ff6-1ffd 2000-2001 20d0-20f0 2126-2183
            219a-232a 24b6-2adc 2c00-2c2e 2c60-2cf2 2d7f 2de0-2dff 302a-302f 304c-3094 3099-30fe a640-a6f1 a722-a7be
            a7c2-a7c9 a7f5-a82c a8c4 a8e0-a953 a9b3-a9c0 aab0-aac1 aaf6 abed ac00-d7a3 f900-fa6d fa70-fad9 fb1d-fb36
            fb38-fb3c fb3e fb40-fb41 fb43-fb44 fb46-fb4e fe20-fe2f ff21-ff3a 101fd 102e0 10376-1037a 10400-10427
            104b0-104d3 10a0d-10a0f 10a38-10a3a 10a3f 10ae5-10ae6 10c80-10cb2 10d24-10d27 10eab-10eac 10f46-10f50
            11046 1107f-110ba 11100-11134 11173 111c0-111ca 11235-11236 112e9-112ea 1133b-1133c 1134b-1134d
            11366-1136c 11370-11374 11442-11446 1145e 114bb-114c3 115ba-115c0 1163f 116b6-116b7 1172b 11839-1183a
            118a0-118bf 11938 1193d-11943 119e0 11a34-11a47 11a99 11c3f 11d42-11d45 11d97 16af0-16af4 16b30-16b36
            16e40-16e5f 16ff0-16ff1 1bc9e 1d15e-1d1c0 1d242-1d244 1e000-1e006 1e008-1e018 1e01b-1e021 1e023-1e024
            1e026-1e02a 1e130-1e136 1e2ec-1e2ef 1e8d0-1e8d6 1e900-1e94a 2f800-2fa1d
            """);

    // Each word is a character that came in Unicode 14 to 16, and then its lower case or its parts.
    private static final Map<Integer, String> NEWER = words("""
            Ᲊᲊ Ⱟⱟ Ꟁꟁ Ɤɤ Ꟍꟍ Ꟑꟑ Ꟗꟗ Ꟙꟙ Ꟛꟛ Ƛƛ 𐕰𐖗 𐕱𐖘 𐕲𐖙 𐕳𐖚 𐕴𐖛 𐕵𐖜 𐕶𐖝 𐕷𐖞 𐕸𐖟 𐕹𐖠 𐕺𐖡 𐕼𐖣 𐕽𐖤 𐕾𐖥 𐕿𐖦 𐖀𐖧 𐖁𐖨
            𐖂𐖩 𐖃𐖪 𐖄𐖫 𐖅𐖬 𐖆𐖭 𐖇𐖮 𐖈𐖯 𐖉𐖰 𐖊𐖱 𐖌𐖳 𐖍𐖴 𐖎𐖵 𐖏𐖶 𐖐𐖷 𐖑𐖸 𐖒𐖹 𐖔𐖻 𐖕𐖼 𐵐𐵰 𐵑𐵱 𐵒𐵲 𐵓𐵳 𐵔𐵴 𐵕𐵵 𐵖𐵶 𐵗𐵷 𐵘𐵸
            𐵙𐵹 𐵚𐵺 𐵛𐵻 𐵜𐵼 𐵝𐵽 𐵞𐵾 𐵟𐵿 𐵠𐶀 𐵡𐶁 𐵢𐶂 𐵣𐶃 𐵤𐶄 𐵥𐶅 𐗉𐗉 𐗤𐗤 𑎃𑎃 𑎅𑎅 𑎎𑎎 𑎑𑎑 𑏅𑏅 𑏇𑏇 𑏈𑏈 𖄡𖄡
            𖄢𖄢 𖄣𖄣 𖄤𖄤 𖄥𖄥 𖄦𖄦 𖄧𖄧 𖄨𖄨 𖵨𖵨 𖵩𖵩 𖵪𖵪
            """);

    // The format characters of Unicode 13, and the fillers and selectors that show nothing either.
    private static final int[] FORMAT = ranges("ad 600-605 61c 6dd 70f 8e2 180e 200b-200f 202a-202e 2060-2064 "
            + "2066-206f feff fff9-fffb 110bd 110cd 13430-13438 1bca0-1bca3 1d173-1d17a e0001 e0020-e007f");
    private static final int[] UNSEEN = ranges("34f 115f-1160 17b4-17b5 180b-180f 3164 fe00-fe0f ffa0 e0100-e01ef");

    private Unicode() {}

    /** The lower case of the upper case, which unites such letters as the two sigmas. What it unites, every JDK does. */
    static int lowerIn13(int c) {
        return isIn(SETTLED, c) ? Character.toLowerCase(Character.toUpperCase(c)) : c;
    }

    /** Each letter taken apart, with its marks in order. A letter that is newer than Unicode 13 loses its case too. */
    static String decomposed(Seq<Integer> characters) {
        StringBuilder done = new StringBuilder();
        StringBuilder settled = new StringBuilder();
        for (int c : characters) {
            if (isIn(SETTLED, c)) {
                settled.appendCodePoint(c);
            } else {
                done.append(Normalizer.normalize(settled, Normalizer.Form.NFD));
                done.append(NEWER.getOrElse(c, new String(Character.toChars(c))));
                settled.setLength(0);
            }
        }
        return done + Normalizer.normalize(settled, Normalizer.Form.NFD);
    }

    static boolean isFormat(int c) {
        return isIn(FORMAT, c);
    }

    static boolean shows(int c) {
        return !isFormat(c) && !isIn(UNSEEN, c);
    }

    private static boolean isIn(int[] ends, int c) {
        int at = Arrays.binarySearch(ends, c);
        return at >= 0 || ~at % 2 == 1;
    }

    /** The first and the last of each range, all in a row. */
    private static int[] ranges(String table) {
        Seq<Integer> ends = List.of(table.split("\\s"))
                .map(range -> List.of(range.split("-")).map(hex -> Integer.parseInt(hex, 16)))
                .flatMap(range -> List.of(range.head(), range.last()));
        return ends.asJava().stream().mapToInt(end -> end).toArray();
    }

    private static Map<Integer, String> words(String table) {
        return List.of(table.split("\\s"))
                .toSortedMap(word -> word.codePointAt(0), word -> word.substring(word.offsetByCodePoints(0, 1)));
    }
}
