import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { Command, CommanderError, Option } from 'commander'
import '@/games'
import { APP_VERSION } from '@/formats/app-version'
import { reasonOf } from '@/formats/problems'
import { loadLaterMessages, translatorFor } from '@/locales/translator'
import { INKS, PAPERS } from '@/print/options'
import { msg, Refusal } from '@/core/i18n/message'
import { LANGUAGES, type Language } from '@/core/i18n/text'
import { gameIds } from '@/core/game/registry'
import { inert, type Context, type Terminal } from './terminal'

/** Nothing, files to open or Electron's switches. A bare word that names no file is a mistyped command. */
function isForApp(args: string[], program: Command, folder: string): boolean {
  if (args.some((it) => /^(-h|--help|-V|--version)$/.test(it))) return false
  const first = args.find((it) => !it.startsWith('-'))
  if (first === undefined) return true
  if (program.commands.some((command) => command.name() === first)) return false
  return /[./\\]/.test(first) || existsSync(resolve(folder, first))
}

/** Runs one command, or the app, and gives its exit code. */
export async function runCli(args: string[], terminal: Terminal): Promise<number> {
  await loadLaterMessages()
  const context: Context = { terminal, words: translatorFor(terminal.language), warnings: [] }
  const { t } = context.words
  const program = new Command('matricule')
    .description(t('cli.about'))
    .version(APP_VERSION, undefined, t('cli.version'))
    .helpOption('-h, --help', t('cli.help'))
    .helpCommand(false)
    .exitOverride()
    .configureOutput({ writeOut: terminal.out, writeErr: terminal.error })

  const command = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .argument('<FILE>', t('cli.file'))
      .addOption(new Option('--lang <LANG>', t('cli.lang')).choices(LANGUAGES))
      .addOption(new Option('--game <GAME>', t('cli.game')).choices(gameIds()))
      .on('option:game', (game: string) => (context.game = game))
      .on('option:kind', (kind: string) => (context.kind = kind))
      .on('option:lang', (language: Language) => (context.words = translatorFor(language)))

  command('show', t('cli.show'))
    .option('--json', t('cli.json'))
    .action(async (file, options) => (await import('./show')).show(context, file, options))
  command('pdf', t('cli.pdf'))
    .requiredOption('-o, --output <OUT>', t('cli.output'))
    .addOption(new Option('--paper <PAPER>', t('cli.paper')).choices(PAPERS).default('a4'))
    .option('--layout <LAYOUT>', t('print.cli.layout'))
    .option('--fillable', t('print.cli.fillable'))
    .addOption(new Option('--ink <INK>', t('print.cli.ink')).choices(INKS).default('colour'))
    .option('--rested', t('print.cli.rested'))
    .option('--omit <SECTIONS>', t('print.cli.omit'))
    .option('--fight <NAME>', t('print.cli.fight'))
    .option('--mission <NAME>', t('dossier.cli.mission'))
    .option('--gm-notes', t('sharing.cliGmNotes'))
    .action(async (file, options) => (await import('./pdf')).pdf(context, file, options))
  command('odds', t('cli.odds'))
    .argument('<ATTACKER>', t('cli.odds.name'))
    .argument('<TARGET>', t('cli.odds.name'))
    .option('--json', t('cli.json'))
    .action(async (file, attacker, target, options) =>
      (await import('./odds')).odds(context, file, { attacker, target }, options),
    )
  command('convert', t('cli.convert'))
    .requiredOption('-o, --output <OUT>', t('cli.output'))
    .option('--gm-notes', t('cli.convertGmNotes'))
    .option('--kind <KIND>', t('cli.kind'))
    .action(async (file, options) => (await import('./convert')).convert(context, file, options))
  command('check', t('cli.check'))
    .option('--kind <KIND>', t('cli.kind'))
    .option('--json', t('cli.json'))
    .action(async (file, options) => (await import('./check')).check(context, file, options))
  command('simulate', t('cli.simulate'))
    .option('--runs <N>', t('cli.runs'))
    .option('--seed <S>', t('cli.seed'))
    .option('--fight <NAME>', t('cli.fight'))
    .option('--ground <GROUND>', t('cli.ground'))
    .option('--play <SIDE=HOW>', t('cli.play'), (wish, earlier: string[] = []) => [...earlier, wish])
    .option('--json', t('cli.json'))
    .action(async (file, options) => (await import('./simulate')).simulate(context, file, options))

  if (terminal.openApp) program.addHelpText('after', `\n${t('cli.opensApp')}`)

  try {
    if (terminal.openApp && isForApp(args, program, terminal.folder)) {
      const outcome = await terminal.openApp(args)
      if (typeof outcome === 'number') return outcome
      throw new Refusal(msg('cli.noApp', { why: outcome }))
    }
    await program.parseAsync(args, { from: 'user' })
    return 0
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode
    terminal.error(inert(`${context.words.say(reasonOf(error))}\n`))
    return 1
  }
}
