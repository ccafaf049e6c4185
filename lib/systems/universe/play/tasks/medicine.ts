import { Refusal } from '@/lib/refusal';
import { counted } from '@/lib/words';
import { hitsOn, type UniverseActor } from '../body';
import { bestCare, careFor, divisorOf, rateInWords, whyNoHealing } from '../healing';
import { percentile, saying } from './percentile';
import { science } from './science';
import { count, forOutsider, given, personField, personIn, type Attempt, type Tasks } from './task';

const HITS = forOutsider('diagnosed', count('hits', 'Their hits', 100));

/** A skilled diagnosis adds a level to the treatment for each of these margins that it passes. */
const MARGINS = [20, 40, 70];

function patientIn(attempt: Attempt, field: string): UniverseActor | undefined {
  const patient = personIn(attempt, field);
  const why = patient && whyNoHealing(patient);
  if (why) throw new Refusal(why);
  return patient;
}

const diagnosis = percentile(
  science(2, {
    restricted: false,
    timed: false,
    // Nobody diagnoses themselves.
    asks: ({ others }) => [personField('diagnosed', 'Patient', others), HITS],
    situation(attempt) {
      const patient = patientIn(attempt, 'diagnosed');
      const hits = patient ? hitsOn(patient) : given(attempt, HITS);
      return [{ label: counted(hits, 'hit'), value: -3 * hits }];
    },
    outcome(attempt, margin, skilled) {
      if (margin < 0) return {};
      const levels = skilled ? MARGINS.filter((each) => margin > each).length : 0;
      const patient = patientIn(attempt, 'diagnosed');
      return {
        ...saying(`Treatment can begin${levels > 0 ? `, with ${counted(levels, 'extra level')}` : ''}.`),
        changes: patient && careFor(patient, 'diagnosis', levels).map(({ words, ...change }) => change),
      };
    },
  }),
  ['diagnose', 'examine a patient', 90],
);

const treatment = percentile(
  science(2, {
    helpsUnskilled: true,
    asks: ({ actor, others }) => [personField('patient', 'Patient', [...others, actor])],
    moreLevels(attempt) {
      const patient = patientIn(attempt, 'patient');
      const levels = patient ? bestCare(patient, 'diagnosis') : 0;
      if (levels === undefined) throw new Refusal('Treatment needs a successful Diagnosis first.');
      return levels;
    },
    outcome(attempt, margin, skilled) {
      const patient = patientIn(attempt, 'patient');
      if (!patient) return {};
      const divisor = divisorOf(patient, skilled, margin);
      return {
        ...saying(rateInWords(patient, divisor)),
        changes: careFor(patient, 'treatment', divisor).map(({ words, ...change }) => change),
      };
    },
  }),
  ['treat', 'speed healing', 1],
);

export const medicine: Tasks = { diagnosis, treatment };
