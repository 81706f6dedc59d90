<script setup lang="ts">
import { ArrowLeftRight, Eye, EyeOff, FileText, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { withFighter, type Fighter } from '@/core/fight/fight'
import { changeSideOf, removeFighter, setHidden } from '@/core/fight/setup'
import { columnText } from '@/core/game/game'
import { msg } from '@/core/i18n/message'
import type { Action } from '@/ui/kit/action'
import ActionMenu from '@/ui/kit/ActionMenu.vue'
import AppDialog from '@/ui/kit/AppDialog.vue'
import IconButton from '@/ui/kit/IconButton.vue'
import PortraitImage from '@/ui/features/workspace/PortraitImage.vue'
import StatLines from '@/ui/kit/StatLines.vue'
import TextField from '@/ui/kit/TextField.vue'
import { dotted, nameOf, say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { fighterEmblem } from '@/core/emblem/emblem'
import { useFight } from './context'
import { fightName } from './fights'
import { useFightsUnderWay } from './under-way'

const props = defineProps<{ fighter: Fighter }>()

const campaign = useCampaign()
const router = useRouter()
const { fightsOf } = useFightsUnderWay()
const { fight, characterIdOf, edit, editWithUndoOffer } = useFight()
const showingProfile = ref(false)

const name = computed(() => nameOf(props.fighter))
const sheet = computed(() => props.fighter.sheet)
const characterId = computed(() => characterIdOf(props.fighter))
const glance = computed(() => campaign.game.glance(sheet.value, campaign.current.ruleset))
/** Its reserves, its first plain figure and its words: enough to tell it from its neighbours. */
const figures = computed(() => {
  const { columns } = campaign.game
  const firstNumber = columns.find(({ kind }) => kind === 'number')
  return columns.flatMap((column) => {
    const figure = glance.value.figures[column.key]
    if (figure === undefined || (column.kind === 'number' && column !== firstNumber)) return []
    const value = say(columnText(figure))
    return column.kind === 'text' ? value : `${say(column.short)} ${value}`
  })
})
const elsewhere = computed(() => (characterId.value ? fightsOf(characterId.value)[0] : undefined))
const hiding = computed(() => msg(props.fighter.hidden ? 'fight.reveal' : 'fight.hide', { name: name.value }))

function rename(to: string): void {
  const label = msg('history.edit', { what: msg('character.name'), name: to })
  edit(label, withFighter(fight.value, props.fighter.id, { name: to }))
}

function actions(): Action[] {
  const { id, sideId } = props.fighter
  const sheetId = characterId.value
  const moves = fight.value.sides
    .filter((side) => side.id !== sideId)
    .map((side): Action => {
      const what = msg('fight.moveTo', { side: side.name })
      const label = msg('history.edit', { what, name: name.value })
      return {
        label: say(what),
        icon: ArrowLeftRight,
        run: () => edit(label, changeSideOf(fight.value, id, side.id)),
      }
    })
  return [
    {
      label: t(sheetId ? 'fight.openSheet' : 'fight.showProfile'),
      icon: FileText,
      run: () =>
        sheetId ? router.push({ name: 'character', params: { id: sheetId } }) : (showingProfile.value = true),
    },
    ...moves,
    {
      label: t('fight.removeFighter'),
      icon: Trash2,
      run: () =>
        editWithUndoOffer(msg('history.removed', { name: name.value }), removeFighter(fight.value, id)),
    },
  ]
}
</script>

<template>
  <li class="fighter row" :class="{ hidden: fighter.hidden }" :data-accent="glance.accent">
    <PortraitImage :portrait-id="fighter.portraitId" :emblem="fighterEmblem(campaign.game, fighter)" />
    <div class="grow">
      <p v-if="characterId" class="strong truncate">{{ name }}</p>
      <TextField
        v-else
        class="bare strong"
        required
        :model-value="fighter.name"
        :label="t('character.name')"
        @update:model-value="rename"
      />
      <p class="muted small truncate" :title="dotted(glance.traits)">{{ dotted(figures) }}</p>
      <p v-if="elsewhere" class="warn small">
        {{ t('fight.elsewhere', { name: fightName(elsewhere.data) }) }}
      </p>
    </div>
    <span v-if="fighter.hidden" class="tag warn">{{ t('fight.hidden') }}</span>
    <IconButton
      :icon="fighter.hidden ? EyeOff : Eye"
      :label="say(hiding)"
      @click="edit(hiding, setHidden(fight, [fighter.id], !fighter.hidden))"
    />
    <ActionMenu :label="t('common.actionsFor', { name })" :actions="actions" />
    <AppDialog v-if="showingProfile" :title="name" :width="560" @close="showingProfile = false">
      <StatLines tabindex="0" :lines="campaign.game.statBlock(sheet, campaign.current.ruleset).lines" />
    </AppDialog>
  </li>
</template>

<style scoped>
.fighter {
  --size: 30px;
  gap: var(--space-1);
  padding-block: 3px;
}
.grow {
  margin-inline: 8px 4px;
}
.grow :deep(.input) {
  min-height: 0;
  margin-left: -4px;
  padding: 0 3px;
  text-overflow: ellipsis;
}
.hidden :deep(.portrait) {
  opacity: 0.4;
}
</style>
