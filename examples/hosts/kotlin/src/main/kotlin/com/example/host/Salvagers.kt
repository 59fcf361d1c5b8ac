package com.example.host

import games.referee.core.Rejection
import games.referee.galaxy.GalaxyAction
import games.referee.galaxy.GalaxyEvent
import games.referee.galaxy.GalaxyRules
import io.vavr.control.Option

data class Salvage(val wrecks: Int)

private val NOTHING_SALVAGED = Rejection.of("nothing-salvaged", "The yard deals only with those who bring a wreck.")

/** A mod of Galaxy: a wreck repairs the ship by a die for each wreck so far, and the first one opens the shop. */
val salvagers =
    GalaxyRules.ruleSet()
        .variant("salvagers")
        .configure { it.toBuilder().restartOnDeath(false).build() }
        .keeping("salvage", Salvage(0), GalaxyEvent.EnemyDestroyed::class.java) { state, _, _ ->
            Salvage(state.value.wrecks + 1)
        }
        .on(GalaxyEvent.EnemyDestroyed::class.java) { state, _, step ->
            List(state.value.wrecks) { GalaxyAction.Heal(step.die(6)) }
        }
        .forbid { state, action ->
            if (action is GalaxyAction.Buy && state.value.wrecks == 0) Option.some(NOTHING_SALVAGED) else Option.none()
        }
        .build()
