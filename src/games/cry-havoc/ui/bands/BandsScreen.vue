<script setup lang="ts">
import type { Squad } from '@/core/campaign/cast'
import type { Band } from '@/games/cry-havoc/rules/band'
import { bandFormations, bandTactics } from '@/games/cry-havoc/rules/qualifications'
import type { Sheet } from '@/games/cry-havoc/rules/sheet'
import { ailmentsOf, animalLabels, equipmentLabels, ruleLabels } from '@/games/cry-havoc/rules/stat-block'
import { isElite } from '@/games/cry-havoc/rules/figure'
import QualificationPanel from '@/games/cry-havoc/ui/QualificationPanel.vue'
import { dotted, nameOf, say, t } from '@/ui/kit/i18n'
import type { BandMember } from '@/ui/features/miniatures/bands'
import BandScreen from '@/ui/features/miniatures/BandScreen.vue'
import { useGame } from '@/ui/features/workspace/use-game'
import CommandSummary from './CommandSummary.vue'
import MarksmanshipPanel from './MarksmanshipPanel.vue'

const { rules } = useGame('cry-havoc')

function bandOf({ leaderId }: Squad, members: BandMember<Sheet>[]): Band {
  // The budget has a bar of its own.
  return { leaderId, rules: rules.value, members: members.map((it) => ({ ...it, name: nameOf(it) })) }
}
</script>

<template>
  <BandScreen
    game="cry-havoc"
    :add-label="t('cry-havoc.band.new')"
    :empty-text="t('cry-havoc.band.none')"
    :leader-label="t('cry-havoc.band.commander')"
  >
    <template #summary="{ squad, members }">
      <CommandSummary v-if="members.length > 0" :band="bandOf(squad, members)" />
    </template>
    <template #member="{ member: { sheet } }">
      <p class="row wrap small">
        <span v-if="isElite({ sheet, rules })" class="tag good">{{ t('cry-havoc.need.elite') }}</span>
        <span v-for="ailment in ailmentsOf(sheet).map(say)" :key="ailment" class="tag warn">{{
          ailment
        }}</span>
        <span class="muted">{{
          dotted([...equipmentLabels(sheet), ...ruleLabels(sheet), ...animalLabels(sheet)])
        }}</span>
      </p>
    </template>
    <template #default="{ squad, members }">
      <div v-if="members.length > 0" class="columns">
        <div class="stack">
          <MarksmanshipPanel :band="bandOf(squad, members)" />
          <QualificationPanel
            :title="t('cry-havoc.sheet.formations')"
            :list="bandFormations(bandOf(squad, members))"
          />
        </div>
        <QualificationPanel
          :title="t('cry-havoc.sheet.tactics')"
          :list="bandTactics(bandOf(squad, members))"
        />
      </div>
    </template>
  </BandScreen>
</template>
