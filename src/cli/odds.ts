import { catalogueFor } from '@/formats/dossier'
import { refusalIn } from '@/formats/problems'
import { firstFew, msg, type Message } from '@/core/i18n/message'
import { dataById, ofType, type AnyRecord } from '@/core/records/records'
import { fold } from '@/core/i18n/text'
import { loadGame } from '@/core/game/registry'
import { noCharacter, readInput } from './read'
import { printJson, printLines, warn, type Context } from './terminal'

const NAMES_SHOWN = 12

interface NamedSheet {
  name: string
  campaignId: string
  sheet: unknown
}

/** A file's characters, and the figures of its fights that are no character. */
function figuresIn(records: readonly AnyRecord[]): NamedSheet[] {
  const extras = ofType(records, 'fight').flatMap(({ data: { fighters, campaignId } }) =>
    fighters.filter((it) => it.characterId === null).map(({ name, sheet }) => ({ name, sheet, campaignId })),
  )
  return [...ofType(records, 'character').map(({ data }) => data), ...extras]
}

/** By the whole name, then regardless of case and accents, then by a part of it. */
function named(figures: NamedSheet[], wanted: string): NamedSheet | Message {
  const tests = [
    (name: string) => name === wanted,
    (name: string) => fold(name) === fold(wanted),
    (name: string) => fold(wanted) !== '' && fold(name).includes(fold(wanted)),
  ]
  const found = tests.map((test) => figures.filter(({ name }) => test(name))).find(({ length }) => length > 0)
  if (found?.length === 1 && found[0]) return found[0]
  const all = (found ?? figures).map(({ name }) => name)
  const names = firstFew(all, NAMES_SHOWN)
  return msg(found ? 'cli.odds.ambiguous' : 'cli.odds.unknown', { name: wanted, names })
}

export async function odds(
  context: Context,
  file: string,
  names: { attacker: string; target: string },
  { json }: { json?: boolean },
): Promise<void> {
  const { words } = context
  const input = await readInput(context, file)
  const figures = figuresIn(input.records)
  if (figures.length === 0) throw noCharacter(file, input)
  const find = (name: string): NamedSheet => {
    const found = named(figures, name)
    if ('key' in found) throw refusalIn(file, found)
    return found
  }
  const [attacker, target] = [find(names.attacker), find(names.target)]

  const [campaign, other] = [attacker, target].map(
    ({ campaignId }) => ofType(input.records, 'campaign').find(({ id }) => id === campaignId)?.data,
  )
  const game = campaign && campaign.game === other?.game ? await loadGame(campaign.game) : null
  if (!campaign || !game) throw refusalIn(file, msg('cli.odds.unsupported'))
  const packs = dataById(input.records, 'pack')
  const catalogue = catalogueFor(game, campaign, (id) => packs.get(id))
  const lines = await game.weaponOdds(attacker.sheet, target.sheet, campaign.ruleset, catalogue)
  if (lines.length === 0) warn(context, msg('cli.odds.noWeapon', { name: attacker.name }))

  if (json) {
    const worded = lines.map((it) => ({
      ...it,
      weapon: words.say(it.weapon),
      notes: it.notes.map(words.say),
    }))
    return printJson(context, worded)
  }
  if (lines.length === 0) return
  const percent = new Intl.NumberFormat(words.locale, { style: 'percent', maximumFractionDigits: 2 })
  const mean = new Intl.NumberFormat(words.locale, { minimumFractionDigits: 2, maximumFractionDigits: 2 })
  const loss = lines.some((it) => it.expectedHpLoss !== undefined) ? (['loss'] as const) : []
  const table = [
    (['weapon', 'hit', 'wound', 'down', ...loss] as const).map((column) => words.t(`cli.odds.${column}`)),
    ...lines.map((it) => [
      words.say(it.weapon),
      ...[it.hitChance, it.woundChance, it.downChance].map(percent.format),
      ...loss.map(() => mean.format(it.expectedHpLoss ?? 0)),
    ]),
  ]
  const width = (column: number): number => Math.max(...table.map((cells) => cells[column]?.length ?? 0))
  const rows = table.map((cells, index) => {
    const padded = cells.map((cell, column) => cell[column === 0 ? 'padEnd' : 'padStart'](width(column)))
    return ['', ...padded, lines[index - 1]?.notes.map(words.say).join(' · ') ?? ''].join('  ').trimEnd()
  })
  const heading = words.t('cli.odds.heading', { attacker: attacker.name, target: target.name })
  printLines(context, [heading, ...rows])
}
