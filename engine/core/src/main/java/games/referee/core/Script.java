package games.referee.core;

import io.vavr.collection.List;

/** Dice whose faces are decided beforehand. */
sealed interface Script {
    int face(int sides);

    /** The script after one face has been taken. */
    Script rest();

    String text();

    enum Extreme implements Script {
        HIGHEST,
        LOWEST;

        @Override
        public int face(int sides) {
            return this == HIGHEST ? sides : 1;
        }

        @Override
        public Script rest() {
            return this;
        }

        @Override
        public String text() {
            return Text.nameOf(this);
        }
    }

    record Faces(List<Integer> faces) implements Script {
        static final String PREFIX = "faces:";

        @Override
        public int face(int sides) {
            if (faces.isEmpty()) {
                throw new OutOfFacesException(sides);
            }
            if (faces.head() > sides) {
                throw new NoSuchFaceException(faces.head(), sides);
            }
            return faces.head();
        }

        @Override
        public Script rest() {
            return new Faces(faces.tail());
        }

        @Override
        public String text() {
            return faces.mkString(PREFIX, ",", "");
        }
    }
}
