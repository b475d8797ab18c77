import { isIP } from 'node:net';
import type { Endpoint } from '../address/index.ts';
import { codeOf, type Trouble } from '../trouble.ts';
import { factsIn, gathering, paced, tablesIn, type Cells, type SqlDriver } from './driver.ts';
import { readInBatches } from './sqlserver-batches.ts';
import { cellOf, selectOf, statements } from './sqlserver-statements.ts';
import { diagnose, silentBrowser, troubles } from './sqlserver-troubles.ts';

export const sqlServer: SqlDriver = {
  dbms: 'SQLServer',
  async logIn(route, endpoint, tls) {
    const { user = '', password = '', database, instance } = route.address;
    const { Connection, ConnectionError, Request, TYPES } = await import('tedious');
    // Where a server declines TLS, the driver would go on and send the password in clear.
    class GuardedConnection extends Connection {
      override sendLogin7Packet(): void {
        if (tls && !this.messageIo.tlsNegotiationComplete) throw new ConnectionError('No TLS', 'EENCRYPT');
        super.sendLogin7Packet();
      }
    }
    let isLookingUp = instance !== undefined;
    // Azure SQL redirects a client to another host, and an instance has a port of its own.
    async function connector({ host, port }: Endpoint = endpoint) {
      isLookingUp = false;
      if (!tls) route.doWithoutTls({ host, port });
      return route.dial({ host, port });
    }
    const [domain = '', windowsUser] = user.split('\\');
    const client = new GuardedConnection({
      server: endpoint.host,
      authentication: windowsUser
        ? { type: 'ntlm', options: { domain, userName: windowsUser, password } }
        : { type: 'default', options: { userName: user, password } },
      options: {
        ...(instance ? { instanceName: instance } : { port: endpoint.port }),
        connector,
        database,
        appName: 'session-loupe',
        encrypt: tls !== undefined,
        // The driver gives TLS the host as its server name, and Node 25 refuses an address there. With a final dot
        // it passes for a name, and the certificate is still checked against the address.
        ...(isIP(endpoint.host) !== 0 && { serverName: `${endpoint.host}.` }),
        trustServerCertificate: tls?.rejectUnauthorized === false,
        cryptoCredentialsDetails: { ca: tls?.ca },
        requestTimeout: 0,
        // The driver takes a wrong database name for a passing fault, and each try is logged as a failed login.
        maxRetriesOnTransientErrors: 0,
      },
    });
    // A failed login's error has no number, and only the messages before it tell why.
    let reason: Trouble | undefined;
    client.on('error', () => undefined).on('errorMessage', ({ number }) => (reason ??= troubles[number]));
    const loggedIn = new Promise<void>((resolve, reject) => {
      client.connect((error) => {
        if (error) reject(error);
        else resolve();
      });
    });
    await route
      .greet(endpoint, (fault) => reason ?? diagnose(fault), loggedIn)
      .catch((error: unknown) => {
        throw isLookingUp && codeOf(error) === 'no-answer' ? silentBrowser() : error;
      });

    function send(
      sql: string,
      values: string[] = [],
      take?: (cells: Cells) => void,
      mayPause = false,
    ): Promise<void> {
      const answered = new Promise<void>((resolve, reject) => {
        const request = new Request(sql, (error) => {
          if (error) reject(error);
          else resolve();
        });
        values.forEach((value, index) => {
          request.addParameter(`p${String(index + 1)}`, TYPES.NVarChar, value);
        });
        const takeInTurn = take && mayPause ? paced(route, request, take) : take;
        request.on('row', (row: { value: Parameters<typeof cellOf>[0] }[]) =>
          takeInTurn?.(row.map(({ value }) => cellOf(value))),
        );
        // A SET outlasts a batch, but not the procedure call that carries parameters.
        if (values.length > 0) client.execSql(request);
        else client.execSqlBatch(request);
      });
      return route.ask(endpoint, diagnose, answered);
    }

    const rowsOf = gathering(send);
    await send(statements.limits);
    const isVersioned = (await rowsOf(statements.versioned))[0]?.[0] === '1';
    return {
      begin: () => Promise.resolve(),
      facts: async () => factsIn((await rowsOf(statements.facts))[0]),
      namesOfTablesWith: (columns) => rowsOf(statements.tablesWith(columns.length), columns),
      tables: async (names) => tablesIn(await rowsOf(statements.tables(names.length), names)),
      select: (selection, take) =>
        isVersioned ? send(...selectOf(selection), take, true) : readInBatches(route, send, selection, take),
      end: () => Promise.resolve(),
      logOut() {
        client.close();
        return Promise.resolve();
      },
    };
  },
};
