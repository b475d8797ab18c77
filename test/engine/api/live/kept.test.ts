import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { testFolder } from '../../../support/cli.ts';
import { dumpOf } from '../../../support/dumps.ts';
import { engineForTest } from '../../../support/engine.ts';

function parameters() {
  const folder = join(testFolder(), 'Parameters');
  const UserConnectionString = 'Server=db;Database=P;UID=u;PWD=hunter2;SSL Mode=Disable';
  mkdirSync(folder);
  writeFileSync(join(folder, 'Rds.json'), JSON.stringify({ Dbms: 'PostgreSQL', UserConnectionString }));
  return folder;
}

/** The form, and what it takes over once it is edited. */
async function filled({ ask }, request) {
  const [{ kind, fields, kept }] = await ask('connectionForms', request);
  async function carried(edit, ...others) {
    const { forms, settings } = await ask('carried', {
      forms: [{ fields: { kind, ...fields, ...edit }, kept }, ...others],
    });
    return [...forms[0].passwords, settings];
  }
  return { fields, carried };
}

test('a case’s password and Parameters go to its own store alone, and go with the case', async () => {
  const engine = engineForTest();
  await engine.ask('open', { inputs: [dumpOf({ Sessions: [{ Key: 'Language' }] }), parameters()] });
  const { carried } = await filled(engine, {});
  expect(await carried({ days: '3' })).toEqual(['password', 'apply']);
  expect(await carried({}, { fields: { kind: 'redis', hosts: 'cache' } })).toEqual(['password', 'apply']);
  expect(await carried({ user: 'reader' })).toEqual(['apply']);
  expect(await carried({ database: 'Q' })).toEqual(['password', 'elsewhere']);
  for (const edit of [{ hosts: 'other' }, { hosts: 'db:5433' }, { ssh: 'a@gateway' }, { kind: 'mysql' }])
    expect(await carried(edit)).toEqual(['elsewhere']);
  await engine.ask('close');
  expect(await carried({})).toEqual(['none']);
});

test('a folder chosen for the form keeps its settings for another host, but not its password or clear text', async () => {
  const { fields, carried } = await filled(engineForTest(), { folders: [parameters()] });
  expect(fields.tls).toBe('auto');
  expect(await carried({ hosts: 'other' })).toEqual(['apply']);
});

test('each password of a pasted URL stays with its own recipient', async () => {
  const text = 'redis://:a@cache?sentinel=m&sentinelPassword=b&ssh=me@gateway&sshPassword=c';
  const { carried } = await filled(engineForTest(), { text });
  expect(await carried({})).toEqual(['password', 'sentinelPassword', 'sshPassword', 'none']);
  expect(await carried({ hosts: 'other' })).toEqual(['sshPassword', 'none']);
  expect(await carried({ ssh: 'me@other' })).toEqual(['none']);
});

test('a demo fills in no form', async () => {
  const { ask } = engineForTest();
  await ask('openDemo', { id: 'redis' });
  expect(await ask('connectionForms')).toEqual([]);
});
