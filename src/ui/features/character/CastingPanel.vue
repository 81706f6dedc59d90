<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { tagsIn } from '@/core/campaign/cast'
import { msg } from '@/core/i18n/message'
import { leads } from '@/core/campaign/organisation'
import PanelBox from '@/ui/kit/PanelBox.vue'
import SegmentedField from '@/ui/kit/SegmentedField.vue'
import SelectField from '@/ui/kit/SelectField.vue'
import { nameOf, say, t } from '@/ui/kit/i18n'
import { useCampaign } from '@/ui/features/workspace/campaign'
import { useCharacter } from './context'

const { id, character, edit } = useCharacter()
const campaign = useCampaign()

const squad = computed(() => campaign.current.squads.find((it) => it.id === character.value.squadId))
const squads = computed(() => [
  { value: null, text: t('cast.noSquad') },
  ...campaign.current.squads.map((it) => ({ value: it.id, text: nameOf(it) })),
])

function setTags({ target }: Event): void {
  edit(msg('cast.tags'), { tags: tagsIn((target as HTMLInputElement).value) })
}
</script>

<template>
  <PanelBox :title="t('campaign.casting')">
    <template #actions>
      <RouterLink class="button compact quiet" :to="campaign.ui.squads.to">
        {{ say(campaign.ui.squads.label) }}
      </RouterLink>
    </template>
    <div class="row wrap">
      <div v-if="campaign.roles.length > 0" class="field">
        <span class="label">{{ t('cast.role') }}</span>
        <SegmentedField
          :model-value="character.role"
          :label="t('cast.role')"
          :choices="campaign.roles.map((value) => ({ value, text: t(`cast.role.${value}`) }))"
          @update:model-value="edit(msg('cast.role'), { role: $event })"
        />
      </div>
      <label class="squad field grow">
        <span class="label">{{
          t(squad && leads({ ...character, id }, squad) ? 'cast.leader' : 'cast.squad')
        }}</span>
        <SelectField
          :model-value="squad?.id ?? null"
          :label="t('cast.squad')"
          :choices="squads"
          @update:model-value="edit(msg('cast.squad'), { squadId: $event })"
        />
      </label>
    </div>
    <label class="field">
      <span class="label">{{ t('cast.tags') }}</span>
      <input
        class="input"
        :value="character.tags.join(', ')"
        :placeholder="t('roster.tagsExample')"
        @change="setTags"
      />
    </label>
    <div class="flags row wrap">
      <label v-for="flag in ['favourite', 'archived'] as const" :key="flag" class="check">
        <input
          type="checkbox"
          :checked="character[flag]"
          @change="edit(msg(`cast.${flag}`), { [flag]: !character[flag] })"
        />
        {{ t(`cast.${flag}`) }}
      </label>
    </div>
  </PanelBox>
</template>

<style scoped>
.squad {
  flex-basis: 130px;
}
.flags {
  column-gap: var(--space-7);
}
</style>
