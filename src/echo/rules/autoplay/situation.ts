import type { Condition } from '@/core/echo/deck'
import type { Unit } from '@/core/echo/state'
import type { Fight } from '@/core/fight/fight'
import { msg, type Label } from '@/core/i18n/message'
import type { Mark } from '@/core/map/preview'
import type { Situation } from '@/echo/rules/conditions'
import { lengthOnMap } from '@/echo/rules/unit'
import type { Landmark, Outlook } from './outlook'

export interface Reading {
  situation: Situation
  /** Why each holds, or does not. */
  facts: Record<Condition, Label>
  marks: Mark[]
}

/** E, C, H and O, measured on the map (ECHO 1). */
export function readSituation<F extends Fight>(outlook: Outlook<F>, unit: Unit): Reading {
  const { game, at } = outlook
  const one = lengthOnMap(unit, game.unit)
  const friend = outlook.friends().find((it) => it.gap <= one && outlook.sees(it))
  const cover = outlook.coverAt(at)
  const hostile = outlook.hostile()
  const [objective] = outlook.objectives()
  const isNear = objective !== undefined && objective.gap < 2 * one

  const length = (value: number): Label => msg(`map.length.${game.unit}`, { length: value })
  const named = ({ name, gap }: Landmark<F>): { name: Label; gap: Label } => ({ name, gap: length(gap) })
  const lineTo = (it: Landmark<F> | undefined, tone: Mark['tone']): Mark[] =>
    it ? [{ kind: 'path', points: [at, it.at], tone, dashed: true }] : []
  return {
    situation: { E: !!friend, C: cover !== null, H: !!hostile, O: isNear },
    facts: {
      E: friend ? msg('echo.fact.friend', named(friend)) : msg('echo.fact.alone', { gap: length(one) }),
      C: cover ? msg('echo.fact.cover', { cover }) : msg('echo.fact.open'),
      H: hostile ? msg('echo.fact.hostile', named(hostile)) : msg('echo.fact.unseen'),
      O: objective ? msg('echo.fact.objective', named(objective)) : msg('echo.fact.noObjective'),
    },
    marks: [...lineTo(friend, 'good'), ...lineTo(hostile, 'warn')],
  }
}
