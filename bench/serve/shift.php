<?php
// The peer of /opensim/shift: it reads the actor's working copy, and does the same sums.

const FRAME = 14400;
const COMPASS = ['E' => '0,1', 'NE' => '0.382683,0.923880', 'N' => '0.707107,0.707107', 'NW' => '0.923880,0.382683',
                 'W' => '1,0', 'SW' => '-0.923880,0.382683', 'S' => '-0.707107,0.707107', 'SE' => '-0.382683,0.923880'];

header('Content-Type: application/json');
$text = @file_get_contents(__DIR__ . '/live/' . basename($_GET['region']) . '/' . basename($_GET['npc']) . '.json');
if ($text === false) exit('{"err":true,"message":"there is no such actor"}');
$actor = json_decode($text, true);

$wall = new DateTimeImmutable('now', new DateTimeZone('America/Los_Angeles'));
if (isset($_GET['time'])) $wall = $wall->setTime(0, 0, (int)$_GET['time']);
$london = $wall->setTimezone(new DateTimeZone('Europe/London'));
[$day, $hour, $minute, $second] = explode(' ', $wall->format('z G i s'));
$pstwc = $hour * 3600 + $minute * 60 + $second;
$frame = intdiv($pstwc, FRAME);
$world = $pstwc % FRAME * 6;

$cycle = $actor['cycle'];
$shift = ($day * 6 + $frame) % $actor['shifts'];
$outfit = $actor['outfit'];
$profile = $actor['profile'];
for ($i = 0; $i <= $shift; $i++) {
    $outfit = $cycle[$i]['outfit'] ?? $outfit;
    $profile = $cycle[$i]['profile'] ?? $profile;
}
$entries = $cycle[$shift]['entries'];
for ($action = -1; ($entries[$action + 1]['index'] ?? INF) <= $world; $action++) {
    $outfit = $entries[$action + 1]['outfit'] ?? $outfit;
}
$entry = $entries[$action] ?? end($cycle[($shift + $actor['shifts'] - 1) % $actor['shifts']]['entries']);
$wraps = $action + 1 == count($entries);
$nextShift = ($shift + $wraps) % $actor['shifts'];
$nextAction = $wraps ? 0 : $action + 1;
$next = $cycle[$nextShift]['entries'][$nextAction];
$due = ($frame + $wraps) * FRAME + intdiv($next['index'] + 5, 6);
$rot = $entry['rot'] ?? 'E';
$names = explode(' ', $actor['name'], 2);

echo json_encode([
    'err' => false, 'npc' => $actor['name'], 'fname' => $actor['fname'] ?? $names[0], 'lname' => $actor['lname'] ?? $names[1],
    'gender' => $actor['gender'], 'gmt' => $london->format('H:i:s'), 'bst' => (bool)$london->format('I'),
    'pst' => $wall->format('H:i:s'), 'pstwc' => $pstwc, 'pdt' => (bool)$wall->format('I'), 'tstring' => gmdate('H:i:s', $world),
    'frame' => $frame, 'next_frame' => ($frame + 1) % 6, 'next_frame_start' => ($frame + 1) % 6 * FRAME,
    'curshift' => $shift, 'actionid' => $action, 'shift_start' => $entry['start'], 'shift_index' => $entry['index'],
    'shift_type' => $entry['type'], 'shift_sleep' => in_array($entry['type'], ['sleep', 'despawn']),
    'pos' => $entry['pos'] ?? '<0,0,0>', 'rot' => isset(COMPASS[$rot]) ? '<0,0,' . COMPASS[$rot] . '>' : $rot,
    'actions' => $entry['actions'] ?? [], 'nextshiftid' => $nextShift, 'nextactionid' => $nextAction,
    'nextshiftstart' => $next['start'], 'nextshiftunix' => $due % 86400, 'next_event_time' => $due % 86400,
    'next_in' => $wall->setTime(0, 0, $due)->getTimestamp() - $wall->getTimestamp(),
    'keepalive' => $actor['keepalive'], 'autospawn' => $actor['autospawn'] && $action >= 0, 'zone' => $actor['zone'] ?? [],
    'pabout' => $profile['about'], 'pimage' => $profile['image'], 'auuid' => $profile['auuid'], 'iuuid' => $profile['iuuid'],
    'outfit' => $outfit['uuid'],
] + $actor['animation']);
