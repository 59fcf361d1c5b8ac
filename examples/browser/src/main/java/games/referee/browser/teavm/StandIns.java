package games.referee.browser.teavm;

import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Has TeaVM compile the {@code T} classes of this package in place of the two classes that reflect. */
public final class StandIns extends SimpleSubstitutionPolicy {
    /** TeaVM finds it as a service. */
    public StandIns() {}

    @Override
    public void contribute(SubstitutionSink sink) {
        standIn(sink, "games.referee.core", "Records");
        standIn(sink, "games.referee.browser", "Fields");
    }

    private static void standIn(SubstitutionSink sink, String inPackage, String name) {
        String original = inPackage + "." + name;
        sink.selectClasses(each -> each.equals(original) || each.startsWith(original + "$"))
                .replacePackage(inPackage, StandIns.class.getPackageName())
                .simpleNamePrefix("T");
    }
}
