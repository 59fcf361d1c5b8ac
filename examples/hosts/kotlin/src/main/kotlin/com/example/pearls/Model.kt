package com.example.pearls

import games.referee.core.Require

/** The breaths that the diver has for the whole day, and the worth that wins. */
data class PearlConfig(val air: Int = 24, val target: Int = 6) {
    init {
        Require.range("air", air, 1, 1000)
        Require.range("target", target, 1, 1000)
    }
}

enum class Pearl(val worth: Int) {
    WHITE(1),
    BLACK(3),
}

sealed interface Place {
    data object Boat : Place

    data class Sea(val depth: Int, val bag: List<Pearl>) : Place
}

/** [bestHaul] is null until the diver has come up once. */
data class Diver(val air: Int, val place: Place, val banked: Int, val bestHaul: Int?)

sealed interface Move {
    data object Dive : Move

    data class Drop(val pearl: Pearl) : Move

    data object Surface : Move
}

sealed interface Happening {
    data class Searched(val depth: Int, val found: Pearl?) : Happening

    data class Dropped(val pearl: Pearl) : Happening

    data class Surfaced(val worth: Int) : Happening

    data object Drowned : Happening
}
