import { resolve } from 'node:path'
import { dossiersIn, type Dossier } from '@/formats/dossier'
import { readMatricule, type MatriculeFile } from '@/formats/matricule-file'
import { namingFile } from '@/formats/problems'
import type { Translator } from '@/locales/translator'
import { readBytes, writeBytes } from '@/node/files'
import { fontsUnder } from '@/node/fonts'
import type { Paper } from '@/print/options'
import { msg, Refusal } from '@/rules/core/message'
import { inert, type Terminal } from './terminal'

export interface Context {
  terminal: Terminal
  words: Translator
}

function read({ terminal }: Context, file: string): Promise<MatriculeFile> {
  return namingFile(file, async () => readMatricule(await readBytes(resolve(terminal.folder, file))))
}

async function readDossiers(context: Context, file: string): Promise<Dossier[]> {
  const dossiers = await dossiersIn((await read(context, file)).records)
  if (dossiers.length > 0) return dossiers
  throw new Refusal(msg('problem.inFile', { file, problem: msg('problem.noCharacter') }))
}

export async function show(context: Context, file: string, { json }: { json?: boolean }): Promise<void> {
  const { terminal, words } = context
  const blocks = (await readDossiers(context, file)).map(({ character, campaign, game }) => ({
    name: character.name,
    game: game.id,
    ...game.statBlock(character.sheet, campaign.ruleset),
  }))
  if (json) {
    const figures = blocks.map(({ name, game, derived }) => ({ name, game, derived }))
    return terminal.out(`${JSON.stringify(figures, null, 2)}\n`)
  }
  const texts = blocks.map(({ name, lines }) => {
    const width = Math.max(...lines.map(({ label }) => words.say(label).length))
    const rows = lines.map(
      ({ label, parts }) => `  ${words.say(label).padEnd(width)}  ${parts.map(words.say).join(' · ')}`,
    )
    return [name || words.t('character.unnamed'), ...rows].join('\n')
  })
  terminal.out(inert(`${texts.join('\n\n')}\n`))
}

export async function pdf(
  context: Context,
  file: string,
  options: { output: string; paper: Paper; gmNotes?: boolean },
): Promise<void> {
  const { terminal, words } = context
  const output = resolve(terminal.folder, options.output)
  if (output === resolve(terminal.folder, file)) {
    throw new Refusal(msg('problem.inFile', { file, problem: msg('cli.sameFile') }))
  }
  const dossiers = await readDossiers(context, file)
  const { printSheets } = await import('@/print')
  const { bytes, pages, warnings } = await printSheets(
    dossiers,
    { language: words.language, paper: options.paper, gmNotes: options.gmNotes },
    fontsUnder(terminal.appFolder),
  )
  await namingFile(options.output, () => writeBytes(output, bytes))
  for (const warning of warnings) terminal.error(inert(`${words.t('cli.warning', { warning })}\n`))
  terminal.out(inert(`${words.t('cli.printed', { file: options.output, pages })}\n`))
}
