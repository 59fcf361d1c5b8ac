package com.example.pearls

import games.referee.core.Require
import games.referee.core.Rules
import games.referee.core.Status
import games.referee.core.Step
import io.vavr.collection.Seq
import io.vavr.collection.Vector

/** Deeper water has better pearls, but the way up costs a breath for each fathom and for each pearl. */
class PearlRules(private val config: PearlConfig) : Rules<Diver, Move, Happening>(config) {
    override fun setUp(step: Step<Happening>) = Diver(config.air, Place.Boat, banked = 0, bestHaul = null)

    override fun status(state: Diver): Status =
        when {
            state.banked >= config.target -> Status.WON
            state.air == 0 -> Status.LOST
            else -> Status.ONGOING
        }

    override fun legalActions(state: Diver): Seq<Move> =
        when {
            status(state).isOver -> Vector.empty()
            state.place is Place.Sea ->
                Vector.ofAll(listOf(Move.Dive, Move.Surface) + state.place.bag.distinct().map(Move::Drop))
            else -> Vector.of(Move.Dive)
        }

    override fun resolve(state: Diver, action: Move, step: Step<Happening>): Diver {
        val sea = state.place as? Place.Sea ?: Place.Sea(depth = 0, bag = emptyList())
        val next =
            when (action) {
                Move.Dive -> state.copy(air = state.air - 1, place = search(sea, step))
                Move.Surface -> surface(state, sea, step)
                is Move.Drop -> {
                    step.emit(Happening.Dropped(action.pearl))
                    state.copy(place = sea.copy(bag = sea.bag - action.pearl))
                }
            }
        if (next.air == 0 && next.place is Place.Sea) step.emit(Happening.Drowned)
        return next
    }

    private fun search(sea: Place.Sea, step: Step<Happening>): Place.Sea {
        val depth = sea.depth + 1
        val found =
            when (depth + step.die(6)) {
                in 0..4 -> null
                in 5..7 -> Pearl.WHITE
                else -> Pearl.BLACK
            }
        step.emit(Happening.Searched(depth, found))
        return Place.Sea(depth, (sea.bag + listOfNotNull(found)).sorted())
    }

    private fun surface(diver: Diver, sea: Place.Sea, step: Step<Happening>): Diver {
        val air = diver.air - sea.depth - sea.bag.size
        if (air < 0) return diver.copy(air = 0)
        val worth = sea.bag.sumOf { it.worth }
        step.emit(Happening.Surfaced(worth))
        return Diver(air, Place.Boat, diver.banked + worth, maxOf(worth, diver.bestHaul ?: 0))
    }

    override fun validate(state: Diver) {
        Require.range("air", state.air, 0, config.air)
        Require.atLeast("banked", state.banked, 0)
        if (state.place is Place.Sea) Require.range("place.depth", state.place.depth, 1, config.air - state.air)
    }
}
