<script setup lang="ts">
import { Copy, Plus, Users } from '@lucide/vue'
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { COUNT_RANGE, type Template } from '@/games/halo/rules/npcs/templates'
import { withGrade } from '@/games/halo/rules/npcs/grades'
import { accentOf, statBlock } from '@/games/halo/rules/stat-block'
import LabelledNumber from '@/ui/kit/LabelledNumber.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import SourceBadge from '@/ui/kit/SourceBadge.vue'
import StatLines from '@/ui/kit/StatLines.vue'
import { say, t } from '@/ui/kit/i18n'
import { squadChoices } from '@/ui/features/cast/squad-choices'
import CastPreview from './CastPreview.vue'
import HiddenEntriesNotice from './HiddenEntriesNotice.vue'
import OptionFields from './OptionFields.vue'
import { useWorkshop } from './workshop'

const props = defineProps<{ template: Template }>()
const workshop = useWorkshop()
const count = ref(1)
const wantedSquadId = ref<string | null>(null)

const member = computed(() => ({ template: props.template, count: count.value }))
const lines = computed(() => {
  const { rules } = workshop.posting
  return statBlock({
    sheet: withGrade({ sheet: props.template.sheet, rules }, workshop.options.grade),
    rules,
  }).lines
})
const squads = computed(() => squadChoices())
/** An undo may have taken the squad away. */
const squadId = computed(() => squads.value.find(({ value }) => value === wantedSquadId.value)?.value ?? null)

function addToSquad(): void {
  workshop.addMember(props.template, count.value)
  workshop.view = 'squads'
}
</script>

<template>
  <div :data-accent="accentOf(template.sheet)">
    <div class="columns even">
      <section class="dossier stack tight surface" :aria-label="t('roster.preview')">
        <header class="row">
          <h2 class="title grow">{{ say(template.name) }}</h2>
          <SourceBadge :source="template.source" />
        </header>
        <p v-if="say(template.story)" class="story prose muted">{{ say(template.story) }}</p>
        <div class="row wrap">
          <RouterLink
            v-if="template.source === 'user'"
            class="button compact"
            :to="`/character/${template.id}`"
          >
            {{ t('roster.openSheet') }}
          </RouterLink>
          <button v-else class="button compact" @click="workshop.copyAndEdit(template)">
            <Copy />{{ t('halo.npcs.copy') }}
          </button>
          <button class="button compact" @click="addToSquad"><Users />{{ t('halo.npcs.addToSquad') }}</button>
        </div>
        <StatLines :lines="lines" />
      </section>
      <PanelBox class="generate" :title="t('halo.npcs.generate')">
        <HiddenEntriesNotice :members="[member]" />
        <OptionFields />
        <div class="order row end wrap">
          <LabelledNumber v-model="count" v-bind="COUNT_RANGE" :label="t('halo.npcs.count')" />
          <label v-if="squads.length > 1" class="field grow">
            <span class="label">{{ t('cast.squad') }}</span>
            <SelectField
              :model-value="squadId"
              :label="t('cast.squad')"
              :choices="squads"
              @update:model-value="wantedSquadId = $event"
            />
          </label>
          <button class="button primary" @click="workshop.createNpcs(member, squadId)">
            <Plus />{{ t('halo.npcs.create', { count }) }}
          </button>
        </div>
        <CastPreview :members="[member]" />
      </PanelBox>
    </div>
  </div>
</template>

<style scoped>
.dossier {
  padding: 12px 14px;
  border-top: 3px solid var(--tint);
}
.story {
  display: -webkit-box;
  overflow: hidden;
  font-size: var(--text-3);
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 5;
}
.order {
  padding-top: 8px;
  border-top: 1px solid var(--line);
}
.order > .button {
  margin-left: auto;
}
/* In one column, the stat block would push the button out of sight. */
@container screen (width < 660px) {
  .generate {
    order: -1;
  }
}
</style>
