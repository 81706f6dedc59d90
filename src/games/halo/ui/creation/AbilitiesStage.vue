<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Listed } from '@/core/catalogue/entry'
import { listedOfKind } from '@/core/catalogue/pack'
import { verdictsOn } from '@/games/halo/rules/advancement/eligibility'
import { hasTalent } from '@/games/halo/rules/build'
import { chooseSkillLevel, toggleTalent } from '@/games/halo/rules/creation/choices'
import { grantedSkills } from '@/games/halo/rules/creation/origins'
import { skillRows, type SkillRow } from '@/games/halo/rules/skills'
import { SKILL_LEVELS } from '@/games/halo/rules/vocabulary'
import { searchEntries } from '@/ui/features/catalogue/search'
import EmptyState from '@/ui/kit/EmptyState.vue'
import PanelBox from '@/ui/kit/PanelBox.vue'
import PipTrack from '@/ui/kit/PipTrack.vue'
import SearchField from '@/ui/kit/SearchField.vue'
import { entryPresenter } from '@/games/halo/ui/presenter'
import PrerequisiteList from '@/games/halo/ui/progress/PrerequisiteList.vue'
import { dotted, say, sortedBy, t } from '@/ui/kit/i18n'
import { useWizard } from './use-wizard'

const { setting, draft, plan, preview, choose } = useWizard()
const query = ref('')

const tables = computed(() => setting.value.rules.tables)
const granted = computed(() => [
  ...grantedSkills(plan.value.origins),
  ...(plan.value.origins.career?.talents ?? []),
])

// What was held on arrival comes first, and no row then moves under the pointer.
const { skills: heldSkills, talents: heldTalents } = plan.value.sheet.build
const held = new Set([...heldSkills, ...heldTalents].map(({ entry }) => entry.id))

function arranged<Row extends Listed | SkillRow>(rows: Row[]): Row[] {
  const found = searchEntries(
    sortedBy(rows, ({ entry }) => entry.name),
    query.value,
  )
  return found.toSorted((a, b) => Number(held.has(b.entry.id)) - Number(held.has(a.entry.id)))
}

const skills = computed(() => arranged(skillRows(plan.value.sheet, setting.value.catalogue)))
const talents = computed(() => arranged(listedOfKind(setting.value.catalogue, 'talent')))
</script>

<template>
  <div class="row wrap">
    <SearchField v-model="query" :label="t('halo.creation.searchAbilities')" />
    <button class="button quiet" @click="choose({ ...draft, skills: {}, talents: [] })">
      {{ t('halo.creation.clear') }}
    </button>
    <button
      v-if="draft.skills || draft.talents"
      class="button quiet"
      @click="choose({ ...draft, skills: null, talents: null })"
    >
      {{ t('halo.creation.suggestion') }}
    </button>
  </div>
  <div class="pair">
    <PanelBox :title="t('halo.section.skills')">
      <p class="muted small">
        {{
          t('halo.creation.rule.skills', {
            levels: tables['creation.skillLevels'].value,
            highest: tables['creation.highestSkill'].value,
          })
        }}
      </p>
      <ul v-if="skills.length > 0" class="list lines">
        <li v-for="{ entry, level } in skills" :key="entry.id" class="row" :title="say(entry.description)">
          <div class="grow">
            <p :class="{ strong: level > 0 }">{{ say(entry.name) }}</p>
            <p class="muted small">{{ dotted(entryPresenter.summary(entry, setting.catalogue)) }}</p>
          </div>
          <span v-if="granted.includes(entry.id)" class="tag muted">{{
            t('halo.creation.grantedLevel')
          }}</span>
          <PipTrack
            :model-value="level"
            :max="SKILL_LEVELS.length - 1"
            :label="t('halo.skills.levelOf', { name: entry.name })"
            @update:model-value="choose(chooseSkillLevel(plan, entry.id, $event))"
          />
        </li>
      </ul>
      <EmptyState v-else :text="t('common.noMatch')" />
    </PanelBox>
    <PanelBox :title="t('halo.section.talents')">
      <p class="muted small">
        {{ t('halo.creation.rule.talents', { count: tables['creation.talents'].value }) }}
      </p>
      <ul v-if="talents.length > 0" class="list lines">
        <li
          v-for="{ entry } in talents"
          :key="entry.id"
          :title="say(entry.description)"
          @pointerenter="
            preview = hasTalent(plan.sheet, entry.id)
              ? null
              : { name: entry.name, draft: toggleTalent(plan, entry.id) }
          "
          @pointerleave="preview = null"
        >
          <label class="talent check">
            <input
              type="checkbox"
              :aria-label="say(entry.name)"
              :checked="hasTalent(plan.sheet, entry.id)"
              :disabled="granted.includes(entry.id)"
              @change="choose(toggleTalent(plan, entry.id))"
            />
            <span class="grow">
              <span :class="{ strong: hasTalent(plan.sheet, entry.id) }">{{ say(entry.name) }}</span>
              <span class="muted small">{{ dotted(entryPresenter.summary(entry, setting.catalogue)) }}</span>
              <PrerequisiteList :prerequisites="verdictsOn(plan.sheet, entry, setting.catalogue)" />
            </span>
            <span v-if="granted.includes(entry.id)" class="tag muted">{{ t('halo.creation.granted') }}</span>
          </label>
        </li>
      </ul>
      <EmptyState v-else :text="t('common.noMatch')" />
    </PanelBox>
  </div>
</template>

<style scoped>
.pair {
  display: grid;
  align-items: start;
  gap: var(--space-5);
}
.talent {
  display: flex;
  gap: var(--space-4);
}
.talent > .grow {
  display: grid;
}
@container stage (width >= 560px) {
  .pair {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}
/* One above the other, each list scrolls, so that the talents are not fifty skills away. */
@container stage (width < 560px) {
  .list {
    max-height: 220px;
    padding-inline: 3px;
    overflow-y: auto;
  }
}
</style>
