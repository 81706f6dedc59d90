import { expect, test } from 'vitest'
import { recordAward } from '@/games/halo/rules/advancement/ledger'
import { buy, offers } from '@/games/halo/rules/advancement/offers'
import { catalogue, sequentialIds, subjectOf } from '@tests/support/halo'
import { readPdf } from '@tests/support/pdf'
import { printSheets } from '../support/print'
import { empty, readFont } from './characters'

test('the sheet prints the XP left and earned', async () => {
  const subject = subjectOf()
  const paid = recordAward(subject.sheet, { date: '2552-08-30', title: '', amount: 150 }, 'award')
  const sheet = buy(paid, offers(subject, catalogue, 'score')[0], '2552-08-30', sequentialIds())
  const dossier = { ...empty(), character: { ...empty().character, sheet } }
  const { bytes } = await printSheets([dossier], { language: 'en', paper: 'a4' }, readFont)
  // Agility 30 to 35 costs 3 × 20.
  expect((await readPdf(bytes)).text).toContain('90 XP to spend, of 150 earned')
})
