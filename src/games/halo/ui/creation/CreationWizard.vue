<script setup lang="ts">
import { ArrowLeft, ArrowRight, Check, Dices, RotateCcw, Shuffle, TriangleAlert } from '@lucide/vue'
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import { RouterLink } from 'vue-router'
import { msg } from '@/core/i18n/message'
import { kindsLacking } from '@/games/halo/rules/creation/lacks'
import { STAGES } from '@/games/halo/rules/creation/draft'
import { accentOf } from '@/games/halo/rules/stat-block'
import { useAccent } from '@/ui/features/character/accent'
import { t } from '@/ui/kit/i18n'
import { keyNames } from '@/ui/kit/shortcuts'
import { useWorkspace } from '@/ui/features/workspace/workspace'
import { useGoOnKey } from '@/ui/features/miniatures/go-on'
import AbilitiesStage from './AbilitiesStage.vue'
import DraftSummary from './DraftSummary.vue'
import IdentityStage from './IdentityStage.vue'
import KitStage from './KitStage.vue'
import OriginStage from './OriginStage.vue'
import ScoresStage from './ScoresStage.vue'
import { provideWizard } from './use-wizard'

const { id, setting, draft, plan, breaches, goTo, surpriseStage, surpriseAll, discard, finish } =
  provideWizard()
const { data } = useWorkspace()
const body = useTemplateRef('body')

const stage = computed(() => draft.value.stage)
const position = computed(() => STAGES.indexOf(stage.value))
const previous = computed(() => STAGES[position.value - 1])
const next = computed(() => STAGES[position.value + 1])
const lacking = computed(() => kindsLacking(setting.value.catalogue))
const problem = computed(() => data.view.unreadable.get(id))

/** Counts the surprises, so that a list can bring what was drawn to its top. */
const surprises = ref(0)

function surprise(): void {
  surpriseStage()
  surprises.value++
}

const goOn = (): unknown => (next.value ? goTo(next.value) : finish())

function showQuestion(): void {
  body.value?.scrollTo({ top: 0 })
  body.value?.querySelector('h2')?.focus()
}

useAccent(() => accentOf(plan.value.sheet))
onMounted(showQuestion)
watch(stage, showQuestion, { flush: 'post' })
useGoOnKey(goOn)
</script>

<template>
  <div class="wizard">
    <header>
      <div class="row wrap">
        <h1 class="title grow">{{ t('halo.creation.title') }}</h1>
        <button class="button quiet" :disabled="!data.get('draft', id)" @click="discard">
          <RotateCcw />{{ t('halo.creation.restart') }}
        </button>
        <button class="button" @click="surpriseAll"><Shuffle />{{ t('halo.creation.surpriseAll') }}</button>
      </div>
      <nav :aria-label="t('halo.creation.stages')">
        <button
          v-for="(each, index) in STAGES"
          :key="each"
          class="label tab"
          :class="{ passed: index < position }"
          :aria-current="each === stage ? 'step' : undefined"
          :title="t(`halo.stage.${each}`)"
          @click="goTo(each)"
        >
          <TriangleAlert
            v-if="breaches.some((it) => it.stage === each)"
            class="warn"
            :aria-label="t('halo.creation.hasWarning')"
          />
          <span v-else aria-hidden="true">{{ index + 1 }}</span>
          <span class="name truncate">{{ t(`halo.stage.${each}`) }}</span>
        </button>
      </nav>
    </header>
    <div ref="body" class="body stack">
      <p v-if="problem" class="notice danger">{{ t('halo.creation.unreadable', { problem }) }}</p>
      <p v-if="lacking.length > 0" class="notice">
        <span class="grow">{{
          t('halo.creation.lacks', { kinds: lacking.map((kind) => msg(`halo.kinds.${kind}`)) })
        }}</span>
        <RouterLink class="button compact" :to="{ name: 'library', params: { section: lacking[0] } }">{{
          t('halo.creation.toLibrary')
        }}</RouterLink>
      </p>
      <div class="stack tight">
        <div class="row wrap">
          <h2 class="question numeral" tabindex="-1">{{ t(`halo.stage.${stage}.question`) }}</h2>
          <button class="button" @click="surprise"><Dices />{{ t('halo.creation.surprise') }}</button>
        </div>
        <p class="muted">{{ t(`halo.stage.${stage}.help`) }}</p>
      </div>
      <ScoresStage v-if="stage === 'scores'" />
      <AbilitiesStage v-else-if="stage === 'abilities'" :key="surprises" />
      <KitStage v-else-if="stage === 'kit'" />
      <IdentityStage v-else-if="stage === 'identity'" />
      <OriginStage v-else :key="stage" :kind="stage" />
    </div>
    <footer class="row wrap">
      <button v-if="previous" class="button" @click="goTo(previous)">
        <ArrowLeft />{{ t('halo.creation.back') }}
      </button>
      <span class="grow" />
      <button v-if="next" class="button quiet" @click="finish">{{ t('halo.creation.finishNow') }}</button>
      <button class="button primary" aria-keyshortcuts="Control+Enter Meta+Enter" @click="goOn">
        {{ t(next ? 'halo.creation.next' : 'halo.creation.finish')
        }}<kbd class="small" aria-hidden="true">{{ keyNames('CmdOrCtrl+Enter').join('+') }}</kbd
        ><component :is="next ? ArrowRight : Check" />
      </button>
    </footer>
    <DraftSummary class="summary" />
  </div>
</template>

<style scoped>
.wizard {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}
header {
  grid-column: 1 / -1;
  padding: 12px 20px 8px;
  border-bottom: 1px solid var(--line);
  background: linear-gradient(100deg, color-mix(in srgb, var(--tint) 14%, var(--panel)), var(--panel) 55%);
}
h1.grow {
  flex-basis: 200px;
}
nav {
  display: flex;
  gap: var(--space-2);
  margin-top: 12px;
}
nav button {
  position: relative;
  display: flex;
  flex: auto;
  align-items: center;
  gap: var(--space-3);
  min-width: 0;
  height: 36px;
  padding-top: 8px;
}
nav button::before {
  content: '';
  position: absolute;
  inset: 0 0 auto;
  height: 5px;
  background: var(--line);
  transform: skewX(-25deg);
  transition: background 0.15s;
}
nav .passed::before {
  background: var(--tint);
}
nav button[aria-current] {
  flex-shrink: 0;
  color: var(--accent);
}
nav button[aria-current]::before {
  background: var(--accent);
}
.body {
  position: relative;
  padding: 16px 20px;
  container: stage / inline-size;
}
.question {
  margin-right: auto;
  font-size: var(--text-7);
}
kbd {
  font-family: inherit;
  font-weight: 400;
}
footer {
  position: sticky;
  bottom: 0;
  padding: 10px 20px;
  border-top: 1px solid var(--line);
  background: var(--panel);
}
footer .primary {
  min-width: 120px;
  min-height: 36px;
}
@container screen (width >= 660px) {
  .wizard {
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) clamp(230px, 27%, 320px);
    height: 100%;
  }
  .body,
  .summary {
    overflow-y: auto;
  }
  .body {
    grid-auto-rows: max-content;
  }
  .summary {
    grid-area: 2 / 2 / 4;
    border-left: 1px solid var(--line);
  }
}
</style>
