import { readFileSync } from 'node:fs';
import { join as pathOf } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Damage } from '../../../src/engine/aspnet/blob/cursor.ts';
import { decodeItem } from '../../../src/engine/aspnet/blob/item.ts';
import { notationOf } from '../../../src/engine/aspnet/blob/notation.ts';
import { readSessionBlob } from '../../../src/engine/aspnet/blob/session-blob.ts';
import { DecodedItem } from '../../../src/engine/aspnet/browse/item-view.ts';
import { code } from '../../../src/engine/model/tagged.ts';
import {
  array,
  blob,
  instance,
  int,
  join,
  object,
  reference,
  str,
  string,
} from '../../support/aspnet-blobs.ts';
import { root } from '../../support/samples.ts';

const textOf = (bytes, encoding = 'typed') => notationOf(decodeItem(bytes, encoding), bytes.length);
const valueOf = (...args) => JSON.parse(textOf(...args));
const viewOf = (bytes) => new DecodedItem(code('item'), bytes, 'typed');
const range = (count) => Array.from({ length: count }, (_, index) => index);

it('reads a pointer of either width', () => {
  expect(
    [join(18, int(-2)), join(19, int(-2)), join(18, int(0), int(1))].map((bytes) => valueOf(bytes)),
  ).toEqual(['-2', '4294967294', '4294967296']);
});

it('falls back to text or bytes for a provider’s own serializer', () => {
  expect(valueOf(Buffer.from('{"a":1}'), 'nrbf')).toBe('{"a":1}');
  expect(valueOf(Buffer.from('1f8b0800ff', 'hex'), 'nrbf').$hex).toBe('1F8B0800FF');
});

describe('tables', () => {
  const table = (name, columns, more = '') =>
    `<xs:element name="${name}"><xs:complexType><xs:sequence>${columns}</xs:sequence>${more}</xs:complexType></xs:element>`;
  const column = (name, type = 'int') => `<xs:element name="${name}" type="xs:${type}" minOccurs="0"/>`;
  const dataSet = (tables, rows, before = '') =>
    object(
      instance(1, 'System.Data.DataSet', {
        'DataSet.RemotingVersion': 10,
        XmlSchema: string(
          2,
          `<xs:schema><xs:element name="Set" msdata:IsDataSet="true">${tables}</xs:element></xs:schema>`,
        ),
        XmlDiffGram: string(
          3,
          `<diffgr:diffgram><Set>${rows}</Set><diffgr:before>${before}</diffgr:before></diffgr:diffgram>`,
        ),
      }),
    );

  it('shows each table of a DataSet, with its current rows and the columns kept as attributes', () => {
    const tables =
      table('A', column('n'), '<xs:attribute name="tag" type="xs:string"/>') +
      table('B_x0020_2', column('s', 'string'));
    const bytes = dataSet(
      tables,
      '<A tag="t"><n>1</n></A><A/><B_x0020_2><s>&lt;x</s></B_x0020_2>',
      '<A><n>9</n></A>',
    );
    expect(valueOf(bytes)).toMatchObject({
      A: {
        $rows: [
          [1, 't'],
          [null, null],
        ],
      },
      'B 2': { $rows: [['<x']] },
    });
    expect(viewOf(bytes).table([0], 0).rows[0]).toMatchObject([
      { tag: 'secret', text: '1' },
      { tag: 'secret', text: 't' },
    ]);
  });

  it('keeps the XML where rows are nested or cells too many, and the members of a binary table', () => {
    expect(
      valueOf(dataSet(table('A', table('B', column('n'))), '<A><B><n>7</n></B></A>')).XmlDiffGram,
    ).toContain('<n>7</n>');
    const wide = table(
      'A',
      range(3000)
        .map((index) => column(`c${index}`))
        .join(''),
    );
    expect(valueOf(dataSet(wide, '<A/>'.repeat(100_000)))).toHaveProperty('XmlSchema');
    const binary = object(instance(1, 'System.Data.DataTable', { 'DataTable.TableName': string(2, 'T') }));
    expect(valueOf(binary)['DataTable.TableName']).toBe('T');
  });
});

describe('hostile graphs', () => {
  it('cuts off one that doubles at each level, in proportion to its size', () => {
    const text = textOf(
      object(
        range(60).map((id) => array(id + 1, [reference(id + 2), reference(id + 2)])),
        string(61, 'x'),
      ),
    );
    expect(text.length).toBeLessThan(3_000_000);
    expect(JSON.stringify(JSON.parse(text))).toContain('$omitted');
    expect(textOf(object(join(16, int(1), int(400_000), 14, int(400_000)))).length).toBeLessThan(400_000);
  });

  it('stops at depth, whether by nesting or by reference', () => {
    expect(
      decodeItem(
        object(
          range(50_000).map((id) => join(16, int(id + 1), int(1))),
          10,
        ),
        'typed',
      ).kind,
    ).toBe('too-large');
    const chain = object(
      range(50_000).map((id) => array(id + 1, [reference(id + 2)])),
      string(50_001, 'x'),
    );
    expect(textOf(chain)).toContain('$omitted');
    expect(viewOf(chain).tree([{ path: [], from: 0 }])[1].bytes).toBeGreaterThan(600_000);
  });

  it('refuses a null run or an inflated size past the limit', () => {
    expect(decodeItem(object(join(16, int(1), int(2e9), 14, int(2e9))), 'typed').kind).toBe('too-large');
    expect(readSessionBlob(deflateRawSync(Buffer.alloc(70 << 20), { level: 1 })).damage.kind).toBe(
      'too-large',
    );
  });
});

describe('the tree', () => {
  it('charges a node for what it refers to, marks those bytes, and follows no cycle', () => {
    const [line, note] = [
      instance(2, 'Line', { cart: reference(1), note: reference(3) }),
      string(3, 'x'.repeat(100)),
    ];
    const bytes = object(instance(1, 'Cart', { '<Line>k__BackingField': reference(2) }), line, note);
    const view = viewOf(bytes);
    const nodes = view.tree([[], [0], [0, 0]].map((path) => ({ path, from: 0 })));
    expect(nodes.map(({ name, bytes: cost, repeats }) => [name.text, cost, repeats])).toEqual([
      ['item', bytes.length, 'shared'],
      ['Line', line.length + note.length, null],
      ['cart', 0, 'cycle'],
      ['note', note.length, null],
    ]);
    const { marked, hex } = view.bytes([0, 1], undefined);
    expect([marked, hex.tag]).toEqual([[{ start: bytes.indexOf(note), end: bytes.length - 1 }], 'secret']);
  });

  it('gives a long array a page at a time', () => {
    const [top, ...children] = viewOf(
      object(
        array(
          1,
          range(250).map((id) => string(id + 2, `s${id}`)),
        ),
      ),
    ).tree([{ path: [], from: 200 }]);
    expect([top.children, children.length, children[0].value.text]).toEqual([250, 50, 's200']);
  });
});

describe('damage', () => {
  it('keeps the items before a cut, plain or compressed', () => {
    const whole = blob({ first: join(1, str('kept')), second: join(1, str(range(3000).join())) });
    for (const stored of [whole, deflateRawSync(whole)]) {
      const { items, damage } = readSessionBlob(stored.subarray(0, 1000));
      expect([damage.kind, valueOf(items[0].bytes), decodeItem(items[1].bytes, 'typed').kind]).toEqual([
        'cut',
        'kept',
        'cut',
      ]);
    }
  });

  it('gives values or located damage for any cut or changed sample', async () => {
    const csv = readFileSync(pathOf(root, 'test/samples/aspnet/ASPStateTempSessions.csv'), 'latin1');
    const blobs = Array.from(csv.matchAll(/0x([\dA-F]+)/g), ([, digits]) => Buffer.from(digits, 'hex'));
    const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 6 });
    await fc.assert(
      fc.property(
        fc.constantFrom(...blobs),
        changes,
        fc.option(fc.nat(), { freq: 2 }),
        (original, edits, cut) => {
          const stored = Buffer.from(
            original.subarray(0, cut === null ? undefined : 1 + (cut % original.length)),
          );
          for (const [at, byte] of edits) stored[at % stored.length] = byte;
          for (const { bytes } of readSessionBlob(stored).items) {
            const value = decodeItem(bytes, 'typed');
            if (value instanceof Damage) expect(value.offset).toBeLessThanOrEqual(bytes.length);
            else JSON.parse(notationOf(value, bytes.length));
            const view = viewOf(bytes);
            view.tree([[], [0], [1]].map((path) => ({ path, from: 0 })));
            expect(view.bytes([0], undefined).size).toBe(bytes.length);
          }
        },
      ),
      { seed: 9, numRuns: 3000 },
    );
  }, 60_000);
});
