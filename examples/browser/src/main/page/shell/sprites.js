"use strict";

/** Pixel art: a letter is a colour of the palette, and a dot is clear. */
const sprites = {
  PALETTE: {
    k: "#14110f", w: "#f4f1e8", s: "#aeb8c6", S: "#6d7787", f: "#f0bd8e", b: "#4a86e8", B: "#2c529c", y: "#ffd54f", Y: "#c28f1c",
    n: "#a5744a", N: "#6b4628", p: "#f29aa6", r: "#ef5350", g: "#6fcf6a", G: "#37873f", z: "#9fbf7f", v: "#8a5bb5", c: "#7fe0ee",
  },
  ART: {
    player: "....rr...... ...ssss...w. ..ssssss..w. ..sfkfks..w. ..Sffffs..w. .bbbbbbbb.w. SsSbbybbfyyy SysbbybB..N. SsSNNyNN.... .S.BB.BB.... ...BB.BB.... ..NNN.NNN...",
    survivor: "....NNNN.... ...NNNNNN... ...NfffNN... ...fkffkf... ...ffffff... ....fppf.... ..bbbbbbbb.. ..fbbbbbbf.. ..fbbbbbbf.. ...SSSSSS... ...SS..SS... ...ww..ww...",
    rat: "............ ............ ............ ............ .......pp... ...nnnnpnn.. p.nnnnnnnrn. p.nnnnnnnnnp p.NnnnnnNww. .pNNNNNNN... ...p.p..p... ............",
    snake: "............ ......gggg.. .....ggkggg. .....ggggggr .....gGy...r .....ggy.... ......ggy... ..ggg..ggy.. .gGGgg.ggy.. .gG.ggggGy.. .g...GGGG... ............",
    zombie: "............ ...zzzz..... ..zzzzzz.... ..zrzzrz.... ..zzzzzz.... ...zkkz..... ..vvvvvvzzz. ..vvvvvv..z. ..vzvvvzzz.. ...NNNN..... ...NN.NN.... ...zz..zz...",
    runner: "......zzz... .....zzzzz.. .....zrzrz.. .....zzkkz.. ...vvvvv.... ..zvvvvvzzz. .z.vvvv..... ...NNNN..... ..NN..NN.... zNN....NN... z......NN... .......zzz..",
    brute: "....zzzz.... ....rzzr.... .vvvzkkzvvv. vvvvvvvvvvvv zzvvvvvvvvzz zzvvvzvvvvzz zz.vvvvvv.zz zzzvvvvvvzzz zzzNNNNNNzzz ...NNNNNN... ..NNN..NNN.. ..zzz..zzz..",
    hound: "............ .......Y..Y. .......YYYY. Y......YrYYY Y......YYYYk .YYYYYYYYww. .YYYYYYYY... .YnnnnnYY... .YY....YY... .Y.Y...Y.Y.. .N.N...N.N.. ............",
    ogre: "...cccc...NN ..cccccc.NNN ..ckcckc.NNN ..cwkkwc..N. .ccccccccc.N ccccccccccnN cc.cccccc.c. cc.cccccc... ...NNyNNN... ...NNNNNN... ...cc..cc... ..ccc..ccc..",
    creature: "............ ............ ....vvvv.... ..vvvvvvvv.. .vvvvvvvvvv. .vwwvvvvwwv. vvwkvvvvwkvv vvvvvvvvvvvv vvvvkkkkvvvv vvvvvvvvvvvv .vv.vvvv.vv. ............",
    gold: "............ ............ ............ ............ .....yw..... ....yyyy.... ...yYYYYy... ..ywyyyywy.. ..YYYyyYYY.. .yyyYYYYyyy. .YYY....YYY. ............",
    potion: "............ .....nn..... ....swws.... .....ss..... ....s..s.... ...sbbbbs... ..sbwbbbbs.. ..sbbbbbBs.. ..sbbbbBBs.. ...sBBBBs... ....ssss.... ............",
    food: "............ ............ ......nnn... .....nffnn.. .....nfnnN.. .....nnnnN.. ....nnNNN... ...ww....... .www........ .ww......... ..w......... ............",
    weapon: "............ .........cw. ........cwc. .......cwc.. ......cwc... ..y..cwc.... ..yycwc..... ...yyc...... ..NNyy...... .NNN.yy..... .yN......... ............",
    armor: "............ ............ ..ccc..ccc.. .cwccccccsS. .cc.cwcc.sS. ....cwcs.... ...ccwcss... ...ccccss... ...YYyyYY... ...ccsssS... ............ ............",
    key: "............ ............ ............ .yyy........ yy.yy....... y...yyyyyyyy yy.yYYYYyYyY .YYY....y.y. ........Y.Y. ............ ............ ............",
    door: "SSSSSSSSSSSS SSNNNNNNNNSS SNnnNnnNnnNS SNnnNnnNnnNS SkkkkkkkkkkS SNnnNnnNnnNS SNnnNnnNwnNS SNnnNnnNnnNS SkkkkkkkkkkS SNnnNnnNnnNS SNnnNnnNnnNS SNNNNNNNNNNS",
    "locked-door": "SSSSSSSSSSSS SSNNNNNNNNSS SNnnNnnNnnNS SNnnssssnnNS SkkkskkskkkS SNnyyyyyynNS SNnyykkyynNS SNnyykkyynNS SkkYYYYYYkkS SNnnNnnNnnNS SNnnNnnNnnNS SNNNNNNNNNNS",
    "open-door": "SSSSSSSSSSSS SNN.......SS SNnN.......S SNnN.......S Skkk.......S SNnN.......S SNnN.......S SNnN.......S Skkk.......S SNnN.......S SNnN.......S SNN........S",
    trap: "............ .kkkkkkkkkk. .kkrkkkkrkk. .kkwkkkkwkk. .ksSskksSsk. .kkkkrkkkkk. .kkkkwkkkkk. .kkksSskrkk. .kwkkkkkwkk. .sSskkksSsk. .kkkkkkkkkk. ............",
    d: "SSSSSSSSSSSS SkkkkkkkkkkS SwwkkkkkkkkS SsskkkkkkkkS SssSskkkkkkS SssSskkkkkkS SssSsSSkkkkS SssSsSSkkkkS SssSsSSNNkkS SssSsSSNNkkS SssSsSSNNNkS SSSSSSSSSSSS",
    u: "............ ........www. ........sss. .....wwwSSS. .....sssSSS. ..wwwSSSSSS. ..sssSSSSSS. wwSSSSSSSSS. ssSSSSSSSSS. SSSSSSSSSSS. kkkkkkkkkkk. ............",
  },
  cache: new Map(),

  /** A new picture, 12 pixels square, with some colours of the palette changed. */
  paint(name, colours = {}) {
    const palette = { ...this.PALETTE, ...colours };
    return painted(12, 12, (pen) => this.ART[name].split(" ").forEach((row, y) =>
      [...row].forEach((letter, x) => letter !== "." && box(pen, palette[letter], x, y, 1, 1))));
  },

  get(name) {
    if (!this.cache.has(name)) this.cache.set(name, this.paint(name));
    return this.cache.get(name);
  },
};
