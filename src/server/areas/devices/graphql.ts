import { DEVICE_STATES } from '@/domain/device';
import { builder } from '../../graphql/builder';
import { getFleet, getFleetAsStaff, type Fleet, type ShownDevice } from './service';

const StateType = builder.enumType('AndroidDeviceState', { values: DEVICE_STATES });

const DeviceType = builder.objectRef<ShownDevice>('AndroidDevice').implement({
  fields: (t) => ({
    serial: t.exposeString('serial', {
      nullable: true,
      description: 'Only in `serverDevices`.',
    }),
    state: t.expose('state', { type: StateType }),
    model: t.exposeString('model', { nullable: true }),
    release: t.exposeString('release', { nullable: true, description: 'Its version of Android.' }),
    isRooted: t.exposeBoolean('rooted', {
      nullable: true,
      description: 'adb runs as root there, so a scan can add its certificate authority.',
    }),
  }),
});

const FleetType = builder.objectRef<Fleet>('AndroidDevices').implement({
  fields: (t) => ({
    isOn: t.exposeBoolean('isOn', { description: 'Whether the server was started with --adb.' }),
    address: t.exposeString('address', {
      nullable: true,
      description: 'Of the adb server. Only in `serverDevices`.',
    }),
    problem: t.exposeString('problem', {
      nullable: true,
      description: 'Why the devices could not be listed.',
    }),
    devices: t.expose('devices', { type: [DeviceType] }),
  }),
});

builder.queryField('androidDevices', (t) =>
  t.field({
    type: FleetType,
    description: "The devices on which the server's Full Scans run Android apps.",
    resolve: (_root, _args, context) => getFleet(context),
  }),
);

builder.queryField('serverDevices', (t) =>
  t.field({
    type: FleetType,
    description: 'For staff: the same, with what identifies them.',
    resolve: (_root, _args, context) => getFleetAsStaff(context),
  }),
);
