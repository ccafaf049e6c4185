import { Refusal } from '@/lib/refusal';
import { SKILL } from '../../traits';
import { present, type UniverseActor } from '../body';
import { costOf, earning, hasPsionicMind, isKnown, isPsionic, levelOf, pointsIn } from '../experience';
import { pointsInWords, whyNoRise, type Skill } from '../experience';
import { percentile, saying, tens, upTo } from './percentile';
import { count, forOutsider, given, personField, personIn, type Attempt } from './task';

const INTELLIGENCE = forOutsider('student', count('student-intelligence', 'Their Intelligence', 20));

/** A miss by up to this still teaches a point. */
const NEAR = 10;

const lessonId = (student: UniverseActor, { id }: Skill): string => `taught/${student.id}/${id}`;

function whyNoLesson(teacher: UniverseActor, student: UniverseActor, skill: Skill): string | undefined {
  if (levelOf(teacher, skill) <= levelOf(student, skill))
    return `A teacher needs a higher level in ${skill.name} than the student.`;
  if (teacher.play[lessonId(student, skill)]) return 'A teacher gives a student one session in each skill.';
  if (isPsionic(skill) && !(hasPsionicMind(teacher) && isKnown(student, skill)))
    return 'A psionic skill takes a teacher with Mental power 4, and a student who is familiar with it.';
  return whyNoRise(student, skill);
}

function lessonIn(attempt: Attempt): { student?: UniverseActor; subject: Skill } {
  const { actor, choices } = attempt;
  const [student, subject] = [personIn(attempt, 'student'), SKILL.row(actor.tables, String(choices.subject))];
  const why = student && whyNoLesson(actor, student, subject);
  if (why) throw new Refusal(why);
  return { student, subject };
}

export const teaching = percentile(
  {
    by: 'em',
    digits: upTo(2),
    grace: { by: NEAR, slower: 10 },
    closed: ({ actor }) => (SKILL.held(actor).length === 0 ? 'A teacher needs a skill to teach.' : undefined),
    asks: ({ actor, others }) => [
      personField('student', 'Student', others),
      INTELLIGENCE,
      {
        kind: 'one',
        id: 'subject',
        label: 'Skill taught',
        options: SKILL.held(actor).map(([{ id, name }, level]) => ({
          id,
          label: name,
          detail: `level ${level}`,
        })),
      },
    ],
    situation(attempt) {
      const { student } = lessonIn(attempt);
      // An unskilled teacher has the base alone.
      if (levelOf(attempt.actor, attempt.skill) === 0) return [];
      return [
        { label: INTELLIGENCE.label, value: student ? present(student, 'in') : given(attempt, INTELLIGENCE) },
      ];
    },
    outcome(attempt, margin, skilled) {
      const { student, subject } = lessonIn(attempt);
      const taught = margin < -NEAR ? 0 : skilled ? Math.max(1, tens(margin)) : 1;
      if (!student) return saying(`The student earns ${pointsInWords(taught)}.`);
      const changes = [{ character: attempt.actor.id, id: lessonId(student, subject), amount: 1 }];
      // What would go past the next level is lost.
      const points = Math.min(taught, costOf(student, subject) - pointsIn(student, subject));
      if (points <= 0) return { ...saying('The student earns nothing.'), changes };
      return {
        ...saying(`The student earns ${pointsInWords(points)} in ${subject.name}.`),
        changes: earning(student, subject, { result: '', changes }, points).changes,
      };
    },
  },
  ['teach', 'teach for a week', 30],
);
