package games.referee.core;

import io.vavr.collection.List;
import io.vavr.control.Either;

/** Reads a {@link DiceExpression} in one pass, and holds it to the limits that keep its odds quick to count. */
final class DiceParser {
    private static final int MAX_TERMS = 10;
    private static final int MAX_DICE = 200;
    private static final int MAX_DEPTH = 20;
    private static final int MAX_SPAN = 5_000;
    private static final int MAX_DIGITS = 9;
    private static final char END = '\0';
    private static final String EXAMPLES = "; write them as in 3d6+2, 4d6kh3 or 6d10>=7";

    private final String text;
    private int at;
    private int diceSoFar;

    private DiceParser(String text) {
        this.text = text;
    }

    static Either<Rejection, DiceExpression> parse(String text) {
        try {
            return Either.right(new DiceParser(text).expression());
        } catch (InvalidValueException e) {
            return Either.left(Command.badArgument(Text.quote(text) + " is not dice: " + e.reason() + "."));
        }
    }

    private DiceExpression expression() {
        List<DiceTerm> terms = List.empty();
        long modifier = 0;
        int lastConstant = 0;
        boolean isMinus = !take('+') && take('-');
        while (true) {
            int start = skipSpaces();
            boolean hasNumber = isDigit(peek());
            int number = hasNumber ? number("a number") : 1;
            if (take('d') || take('w') || take('t')) {
                DiceTerm term = term(within(start, "count", number, 1, Dice.MAX_COUNT));
                terms = terms.append(isMinus ? new DiceTerm.Minus(term) : term);
                requireCountable(terms, start);
            } else if (hasNumber) {
                modifier += isMinus ? -number : number;
                lastConstant = start;
            } else {
                throw expected("a number or a die");
            }
            if (skipSpaces() == text.length()) {
                break;
            }
            boolean isPlus = take('+');
            isMinus = take('-');
            if (!isPlus && !isMinus) {
                throw expected("+ or -");
            }
        }
        return DiceSum.of(terms, within(lastConstant, "modifier", modifier, -Dice.MAX_MODIFIER, Dice.MAX_MODIFIER));
    }

    /** What follows the {@code d}. */
    private DiceTerm term(int count) {
        diceSoFar += count;
        if (take('f')) {
            return new DiceTerm.Fudge(count);
        }
        int sides = take('%') ? 100 : number("sides", 1, Dice.MAX_SIDES);
        DiceTerm term = rule(count, sides);
        skipSpaces();
        if (startsRule(peek())) {
            throw fault(at, "a term may keep, drop, count or explode, but only one of them");
        }
        return term;
    }

    private DiceTerm rule(int count, int sides) {
        int start = skipSpaces();
        if (take('k')) {
            boolean highest = take('h') || !take('l');
            return keep(count, sides, numberOrOne("number kept", 1, count), highest);
        } else if (take('d')) {
            boolean dropsLowest = take('l');
            if (!dropsLowest && !take('h')) {
                throw expected("l or h, for the dice to drop,");
            }
            return keep(count, sides, count - numberOrOne("number dropped", 0, count - 1), dropsLowest);
        } else if (take('!')) {
            if (sides == 1) {
                throw fault(start, "a die with one side cannot explode");
            } else if (!isDigit(peek())) {
                throw fault(start, "say how many times a die may explode, as in " + count + "d" + sides + "!3");
            }
            return new DiceTerm.Exploding(count, sides, number("depth", 1, MAX_DEPTH));
        }
        return startsRule(peek()) ? successes(count, sides) : new DiceTerm.Plain(count, sides);
    }

    private static DiceTerm keep(int count, int sides, int kept, boolean highest) {
        return kept == count ? new DiceTerm.Plain(count, sides) : new DiceTerm.Keep(count, sides, kept, highest);
    }

    private DiceTerm successes(int count, int sides) {
        int start = at;
        char sign = peek();
        at++;
        int strictness = (sign == '>' || sign == '<') && !take('=') ? 1 : 0;
        int face = number("a face");
        int from = sign == '<' || sign == '≤' ? 1 : Math.max(1, face + strictness);
        int to = sign == '>' || sign == '≥' ? sides : Math.min(sides, face - strictness);
        if (from > to) {
            throw fault(start, "this counts the dice that pass, each alone, and no face of a d" + sides + " does");
        }
        return new DiceTerm.Successes(count, sides, from, to);
    }

    private void requireCountable(List<DiceTerm> terms, int start) {
        int span = terms.foldLeft(0, (sum, term) -> sum + term.span());
        if (terms.size() > MAX_TERMS) {
            throw fault(start, "there may be at most " + MAX_TERMS + " terms with dice");
        } else if (diceSoFar > MAX_DICE) {
            throw fault(start, "there may be at most " + MAX_DICE + " dice in all");
        } else if (span > MAX_SPAN && !(DiceSum.of(terms, 0) instanceof Dice)) {
            throw fault(start, "the highest total may be at most " + MAX_SPAN + " above the lowest, but is " + span);
        }
    }

    private int numberOrOne(String name, int min, int max) {
        int start = skipSpaces();
        return isDigit(peek()) ? number(name, min, max) : within(start, name, 1, min, max);
    }

    private int number(String name, int min, int max) {
        int start = skipSpaces();
        return within(start, name, number("the " + name), min, max);
    }

    private int number(String wanted) {
        int start = skipSpaces();
        while (isDigit(peek())) {
            at++;
        }
        if (at == start) {
            throw expected(wanted);
        } else if (at - start > MAX_DIGITS) {
            throw fault(start, "the number is too long" + EXAMPLES);
        }
        return Integer.parseInt(text.substring(start, at));
    }

    private static int within(int start, String name, long value, int min, int max) {
        if (value < min || value > max) {
            throw fault(start, "the " + name + " must be from " + min + " to " + max + ", but is " + value);
        }
        return (int) value;
    }

    private boolean take(char wanted) {
        skipSpaces();
        boolean isNext = peek() == wanted;
        at += isNext ? 1 : 0;
        return isNext;
    }

    private int skipSpaces() {
        while (isSpace(peek())) {
            at++;
        }
        return at;
    }

    /** The next character, in lower case, with every dash and minus sign as a hyphen. */
    private char peek() {
        char c = at < text.length() ? text.charAt(at) : END;
        if ((c >= 0x2010 && c <= 0x2015) || c == 0x2212) {
            return '-';
        }
        return c >= 'A' && c <= 'Z' ? (char) (c - 'A' + 'a') : c;
    }

    /** Pasted text brings no-break, thin and zero-width spaces, and a byte order mark. */
    private static boolean isSpace(char c) {
        return Character.isWhitespace(c)
                || (c >= 0x2000 && c <= 0x200b)
                || c == 0xa0
                || c == 0x202f
                || c == 0x2060
                || c == 0xfeff;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean startsRule(char c) {
        return "kd!<>=≤≥".indexOf(c) >= 0;
    }

    private InvalidValueException expected(String wanted) {
        String found = at == text.length() ? "nothing" : Text.quote(text.substring(at, text.offsetByCodePoints(at, 1)));
        return fault(at, "expected " + wanted + " but found " + found + EXAMPLES);
    }

    private static InvalidValueException fault(int index, String why) {
        return new InvalidValueException("", "at column " + (index + 1) + ", " + why);
    }
}
