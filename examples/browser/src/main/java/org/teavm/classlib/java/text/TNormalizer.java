package org.teavm.classlib.java.text;

import org.teavm.jso.JSBody;

/** Stands in for {@code Normalizer}, which TeaVM lacks and JavaScript has. TeaVM finds it by this name and package. */
public final class TNormalizer {
    /** The forms, which JavaScript knows by the same names. */
    public enum Form {
        NFD,
        NFC,
        NFKD,
        NFKC
    }

    private TNormalizer() {}

    /** The text in that form. */
    public static String normalize(CharSequence text, Form form) {
        return inForm(text.toString(), form.name());
    }

    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    private static native String inForm(String text, String form);
}
