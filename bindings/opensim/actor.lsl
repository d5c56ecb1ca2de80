// One actor of Burgh's controller for OpenSimulator. It goes in a child prim that has her name, beside her animations
// and notecards. The prim's description is this script's own: it holds her NPC's key, and where the prim belongs.

// Link messages from controller.lsl.
integer ROW = 7101;
integer DONE = 7102;
integer KEEP = 7103;
integer SWEEP = 7104;
integer EMPTY = 7105;
integer NEAR = 7106;
integer HEAR = 7107;
// Between actors.
integer OFFER = 7108;  // Shall we chat? It has the sender's rank.
integer LEAD = 7109;   // Yes, and you lead.
integer HOLD = 7110;   // Stand and face this NPC for so many seconds.
// From the owner's own scripts: break off and play these actions, a line each.
integer ACT = 7111;

float DAY_S = 86400.0;
float NEVER = 1000000000000.0;
float ARRIVED_M = 0.7;
float STUCK_S = 8.0;
float WALK_M_S = 3.0;  // An avatar's, at a speed of 1.
float MEET_M = 4.0;
float MEET_AGAIN_S = 600.0;
float FRIENDS_FRESH_S = 60.0;
float REQUEST_WAIT_S = 35.0;
integer MOST_AT_ONCE = 25;  // Actions. So a loop with no wait in it leaves time for events.
integer DEEPEST = 8;        // Notecards within notecards.
integer STOP_FLYING = 16;   // OS_LTPAG_FORCENOFLY has other bits set too.
string BETWEEN = JSON_DELETE;

string gGreeting = "Hello, %fname%.";
string gHello = "Good day, %fname%.";

key gNpc = NULL_KEY;
string gRound;
string gRow;  // The latest reply about her.
integer gTalks;
float gPace;  // Of a town's resident; otherwise 0.
string gOutfit;
string gProfile;
string gAnimation;
integer gSitting;
vector gPutFrom;
vector gPutTo;
float gPutUntil;

// The world's clock, in its seconds since the start of her entry's day.
float gRate;
float gWorld;
float gWorldRead;

string gEntry;
float gEntryStart;
float gEntryEnds;  // On the script's clock, as are the other times.
integer gOutdated;

list gActions;
integer gAt;
list gOuter;  // The lists that she has broken off: each as text, with its position.
integer gStopped;
integer gRand;
float gPauseUntil;
float gWaitFor = -1.0;  // A world time.
integer gMoving;
vector gTarget;
float gLeastM;
float gProgressAt;

integer gAside;  // She has broken off for someone.
key gOther = NULL_KEY;
integer gPartner;  // The link of the actor whom she leads in a chat.
rotation gFacing;
float gHeldUntil;
list gMet;  // A key or a link as text, and when.

key gRequest = NULL_KEY;
string gAsked;
float gRequestUntil;
float gRetryAt;
float gBackoffS;
float gShiftDue;
string gFriendsFrom;  // "" when she has them all.
string gFriendsShift;
float gFriendsDue;  // 0 until she knows who they are.
list gAcquaintances;  // Links.
list gFriends;
float gLookAt;

list gListeners;  // An avatar's key as text, and until when she listens.
integer gListen;
list gHeard;  // An avatar's key, and what was said: "" for a greeting.
list gLines;
float gLineAt;
list gReported;

report(string text) {
    if (llListFindList(gReported, [text]) >= 0) return;
    gReported = llList2List(gReported + [text], -20, -1);
    llOwnerSay("Burgh: " + llUnescapeURL(llGetObjectName()) + ": " + text);
}

string field(string json, list path) {
    string value = llJsonGetValue(json, path);
    if (value == JSON_INVALID || value == JSON_NULL) return "";
    return value;
}

string trim(string text) {
    return llStringTrim(text, STRING_TRIM);
}

// -1 for what is not a time.
float secondsOf(string time) {
    list parts = llParseString2List(time, [":"], []);
    if (llGetListLength(parts) < 2) return -1.0;
    return 3600.0 * (float)llList2String(parts, 0) + 60.0 * (float)llList2String(parts, 1) + (float)llList2String(parts, 2);
}

float worldNow() {
    return gWorld + (llGetTime() - gWorldRead) * gRate;
}

// By name in her prim, or by UUID. "" for one that is missing.
string notecard(string name) {
    string text = "ERROR!";
    if (osIsUUID(name) || llGetInventoryType(name) == INVENTORY_NOTECARD) text = osGetNotecard(name);
    if (text != "ERROR!") return text;
    report("there is no notecard \"" + name + "\"");
    return "";
}

list linesOf(string text) {
    list lines = llParseString2List(text, ["\n"], []);
    list kept;
    integer i;
    for (i = 0; i < llGetListLength(lines); ++i) {
        string line = trim(llList2String(lines, i));
        if (line != "" && llGetSubString(line, 0, 0) != "#") kept += [line];
    }
    return kept;
}

readSettings() {
    if (llGetInventoryType("settings") != INVENTORY_NOTECARD) return;
    list lines = linesOf(notecard("settings"));
    integer i;
    for (i = 0; i < llGetListLength(lines); ++i) {
        string line = llList2String(lines, i);
        integer mark = llSubStringIndex(line, "=");
        string name = llToLower(trim(llGetSubString(line, 0, mark - 1)));
        string value = trim(llDeleteSubString(line, 0, mark));
        if (mark > 0 && name == "name") llSetObjectName(value);
        else if (mark > 0 && name == "greeting") gGreeting = value;
        else if (mark > 0 && name == "hello") gHello = value;
        else report("\"" + line + "\" is not a setting");
    }
}

// ---- Her prim ----

// The simulator puts a prim's name in a header of each request, and sends none whose headers are not ASCII.
escapeName() {
    string name = llGetObjectName();
    string escaped;
    integer i;
    for (i = 0; i < llStringLength(name); ++i) {
        // Strings are UTF-16, so a letter may take two places.
        integer code = llOrd(name, i);
        string letter = llGetSubString(name, i, i + (code > 65535));
        if (code > 65535) ++i;
        if (code > 126) letter = llEscapeURL(letter);
        escaped += letter;
    }
    if (escaped != name) llSetObjectName(escaped);
}

key npcOf(integer link) {
    string id = llGetSubString(llList2String(llGetLinkPrimitiveParams(link, [PRIM_DESC]), 0), 0, 35);
    if (osIsUUID(id) && osIsNpc(id)) return id;
    return NULL_KEY;
}

integer linkOf(string name) {
    name = llToLower(trim(name));
    integer link;
    for (link = llGetObjectPrimCount(llGetKey()); link > 1; --link) {
        if (llToLower(trim(llUnescapeURL(llGetLinkName(link)))) == name) return link;
    }
    return 0;
}

// A script hears only what is said near its prim, so the prim goes to her, unseen, while an avatar is there.
startListening() {
    if (!gListen) {
        llSetObjectDesc((string)gNpc + (string)llGetLocalPos());
        llSetAlpha(0.0, ALL_SIDES);
        gListen = llListen(PUBLIC_CHANNEL, "", NULL_KEY, "");
    }
    vector at = osNpcGetPos(gNpc);
    if (llVecDist(at, llGetPos()) < 3.0) return;
    llSetLinkPrimitiveParamsFast(LINK_THIS, [PRIM_POS_LOCAL, (at - llGetRootPosition()) / llGetRootRotation()]);
}

stopListening() {
    string home = llDeleteSubString(llGetObjectDesc(), 0, 35);
    if (osIsUUID(llGetSubString(llGetObjectDesc(), 0, 35)) && llGetSubString(home, 0, 0) == "<") {
        llSetLinkPrimitiveParamsFast(LINK_THIS, [PRIM_POS_LOCAL, (vector)home]);
        llSetAlpha(1.0, ALL_SIDES);
    }
    llSetObjectDesc((string)gNpc);
    if (gListen) llListenRemove(gListen);
    gListen = 0;
    gListeners = [];
}

// ---- Her body ----

// The simulator gives her old position for a frame or two after she is put somewhere.
vector here() {
    vector at = osNpcGetPos(gNpc);
    if (llGetTime() < gPutUntil && llVecDist(at, gPutFrom) < llVecDist(at, gPutTo)) return gPutTo;
    gPutUntil = 0.0;
    return at;
}

play(string animation) {
    if (animation == gAnimation) return;
    osNpcStopAnimation(gNpc, gAnimation);
    gAnimation = animation;
    osNpcPlayAnimation(gNpc, animation);
}

// Without her own animation for a posture, the simulator's serves.
pose(string posture) {
    string animation = field(gRow, [posture]);
    if (llGetInventoryType(animation) != INVENTORY_ANIMATION && !osIsUUID(animation)) animation = "";
    play(animation);
}

// A notecard that is no outfit would stop this script.
string wearable(string outfit) {
    if (outfit == "") return "";
    string text = notecard(outfit);
    if (llSubStringIndex(text, "<llsd>") >= 0) return outfit;
    if (text != "") report("\"" + outfit + "\" is not a saved appearance");
    return "";
}

dress() {
    string outfit = field(gRow, ["outfit"]);
    if (outfit != gOutfit) {
        if (wearable(outfit) != "") osNpcLoadAppearance(gNpc, outfit);
    }
    gOutfit = outfit;

    string about = field(gRow, ["auuid"]);
    string image = field(gRow, ["iuuid"]);
    if (about == "") about = field(gRow, ["pabout"]);
    if (image == "") image = field(gRow, ["pimage"]);
    if (about + "|" + image == gProfile) return;
    gProfile = about + "|" + image;
    if (about != "") about = notecard(about);
    osNpcSetProfileAbout(gNpc, about);
    if (image == "") image = NULL_KEY;
    osNpcSetProfileImage(gNpc, image);
}

halt() {
    if (!gMoving) return;
    gMoving = FALSE;
    osNpcStopMoveToTarget(gNpc);
    pose("stand");
}

standUp() {
    if (gSitting) osNpcStand(gNpc);
    gSitting = FALSE;
}

putAt(vector at) {
    standUp();
    gPutFrom = osNpcGetPos(gNpc);
    gPutTo = at;
    gPutUntil = llGetTime() + 2.0;
    osLocalTeleportAgent(gNpc, at, ZERO_VECTOR, ZERO_VECTOR, OS_LTPAG_USEVEL | STOP_FLYING);
    pose("stand");
}

face(vector point) {
    if (llGetAgentInfo(gNpc) & AGENT_SITTING) return;
    vector way = point - here();
    osNpcSetRot(gNpc, llEuler2Rot(<0.0, 0.0, llAtan2(way.y, way.x)>));
}

vector positionOf(key id) {
    return llList2Vector(llGetObjectDetails(id, [OBJECT_POS]), 0);
}

// The simulator leaves her at the height of the floor, so only two dimensions count.
float metresLeft() {
    vector way = gTarget - here();
    return llVecMag(<way.x, way.y, 0.0>);
}

setOff(string verb, vector target) {
    standUp();
    gTarget = target;
    gMoving = TRUE;
    gLeastM = NEVER;
    integer how = OS_NPC_NO_FLY;
    if (verb == "run") how = OS_NPC_NO_FLY | OS_NPC_RUNNING;
    if (verb == "flyto") how = OS_NPC_FLY | OS_NPC_LAND_AT_TARGET;
    if (verb == "goto") verb = "walk";
    pose(verb);
    osNpcMoveToTarget(gNpc, target, how);
}

integer hasArrived() {
    float left = metresLeft();
    if (left < gLeastM - 0.3) {
        gLeastM = left;
        gProgressAt = llGetTime();
    }
    if (left >= ARRIVED_M && llGetTime() < gProgressAt + STUCK_S) return FALSE;
    halt();
    if (left >= ARRIVED_M || (llGetAgentInfo(gNpc) & AGENT_FLYING)) putAt(gTarget);
    return TRUE;
}

rotation rotationOf(string text) {
    integer point = llListFindList(["E", "NE", "N", "NW", "W", "SW", "S", "SE"], [llToUpper(text)]);
    if (point >= 0) return llEuler2Rot(<0.0, 0.0, point * PI / 4.0>);
    rotation turn = (rotation)text;
    if (turn.z == 0.0 && turn.s == 0.0) return ZERO_ROTATION;
    return turn;
}

leave() {
    if (gNpc != NULL_KEY) osNpcRemove(gNpc);
    gNpc = NULL_KEY;
    gRequest = NULL_KEY;
    stopListening();
    llSetTimerEvent(0.0);
}

spawn(string row) {
    vector at = (vector)field(row, ["pos"]);
    // osNpcCreate would halt the script.
    vector size = osGetRegionSize();
    if (at.x < 0.0 || at.y < 0.0 || at.x >= size.x || at.y >= size.y) {
        report(field(row, ["pos"]) + " is outside the region");
        at = ZERO_VECTOR;
    }
    if (at == ZERO_VECTOR) at = llGetPos() + <0.0, 0.0, 1.0>;
    gOutfit = field(row, ["outfit"]);
    gNpc = osNpcCreate(field(row, ["fname"]), field(row, ["lname"]), at, wearable(gOutfit), OS_NPC_CREATOR_OWNED);
    stopListening();
    if (gNpc == NULL_KEY) return;
    osNpcSetRot(gNpc, rotationOf(field(row, ["rot"])));
    gRow = row;
    gEntry = gProfile = gAnimation = gFriendsShift = "";
    gSitting = gMoving = gAside = gPartner = gAt = 0;
    gActions = gOuter = gHeard = gLines = gMet = gReported = [];
    gOther = NULL_KEY;
    gWaitFor = -1.0;
    gFriendsDue = gPutUntil = gHeldUntil = gPauseUntil = 0.0;
    pose("stand");
}

// ---- Her actions ----

string fill(string text, key speaker, key hearer) {
    if (llSubStringIndex(text, "%") < 0) return text;
    if (hearer == NULL_KEY) hearer = speaker;
    list theirs = llParseString2List(llKey2Name(hearer), [" "], []);
    list own = llParseString2List(llKey2Name(speaker), [" "], []);
    // A visitor from another grid is "First.Last @grid".
    if (llGetSubString(llList2String(theirs, 1), 0, 0) == "@") theirs = llParseString2List(llList2String(theirs, 0), ["."], []);
    list marks = ["%fname%", "%lname%", "%name%", "%myfname%", "%mylname%", "%myname%", "%rand%"];
    list values = [llList2String(theirs, 0), llDumpList2String(llDeleteSubList(theirs, 0, 0), " "),
                   llDumpList2String(theirs, " "), llList2String(own, 0),
                   llDumpList2String(llDeleteSubList(own, 0, 0), " "), llDumpList2String(own, " "), (string)gRand];
    list parts = llParseStringKeepNulls(text, [], marks);
    text = "";
    integer i;
    for (i = 0; i < llGetListLength(parts); ++i) {
        integer mark = llListFindList(marks, [llList2String(parts, i)]);
        if (mark >= 0) text += llList2String(values, mark);
        else text += llList2String(parts, i);
    }
    return text;
}

float readingS(string text) {
    return 1.0 + llStringLength(text) / 20.0;
}

// Plays these, and then goes on with what she was playing.
enter(list actions) {
    if (llGetListLength(gOuter) >= 2 * DEEPEST) {
        report("notecards play each other too deeply");
        return;
    }
    gOuter += [llDumpList2String(gActions, BETWEEN), gAt];
    gActions = actions;
    gAt = 0;
}

goBack() {
    gActions = llParseString2List(llList2String(gOuter, -2), [BETWEEN], []);
    gAt = llList2Integer(gOuter, -1);
    gOuter = llDeleteSubList(gOuter, -2, -1);
}

// A walk or a wait that she breaks off is begun again afterwards.
breakOff(key other, list actions) {
    if (gMoving || gWaitFor >= 0.0) --gAt;
    halt();
    gWaitFor = -1.0;
    if (gAside) {
        enter(actions);
    } else {
        gFacing = osNpcGetRot(gNpc);
        enter(actions + ["*resume"]);
    }
    gAside = TRUE;
    if (other == NULL_KEY) return;
    gOther = other;
    face(positionOf(other));
}

hold(key other, float seconds) {
    gHeldUntil = llGetTime() + seconds;
    if (gAside) face(positionOf(other));
    else breakOff(other, []);
}

// The leader works both parts. The other only stands for it.
list chatOf(integer link, list lines) {
    list actions = ["*meet|" + (string)link];
    integer i;
    for (i = 0; i < llGetListLength(lines); ++i) {
        string line = llList2String(lines, i);
        string who = llToLower(llGetSubString(line, 0, 6));
        if (who == "leader:" || who == "friend:") line = "*" + llGetSubString(who, 0, 5) + "|" + llDeleteSubString(line, 0, 6);
        actions += [line];
    }
    return actions + ["*part"];
}

integer findAction(list actions, string verb, string argument) {
    integer i;
    for (i = 0; i < llGetListLength(actions); ++i) {
        list parts = llParseStringKeepNulls(llList2String(actions, i), ["|"], []);
        if (llToLower(trim(llList2String(parts, 0))) == verb && trim(llList2String(parts, 1)) == argument) return i;
    }
    return -1;
}

// A notecard that `script` plays may jump to a label of the list that played it.
jumpTo(string label) {
    integer found = findAction(gActions, "label", label);
    integer outer = llGetListLength(gOuter);
    while (found < 0 && outer > 0 && !gAside) {
        outer -= 2;
        found = findAction(llParseString2List(llList2String(gOuter, outer), [BETWEEN], []), "label", label);
    }
    if (found < 0) {
        report("there is no label \"" + label + "\"");
        return;
    }
    while (llGetListLength(gOuter) > outer) goBack();
    gAt = found + 1;
}

waitUntil(float time) {
    // An earlier time of day is past, unless it comes after midnight and before her next entry.
    float next = worldNow() + (gEntryEnds - llGetTime() + 2.0) * gRate;
    if (time < gEntryStart - DAY_S / 2.0 && time + DAY_S <= next) time += DAY_S;
    gWaitFor = time;
}

speak(string verb, list arguments) {
    integer channel;
    string first = trim(llList2String(arguments, 0));
    if (llGetListLength(arguments) > 1 && (string)((integer)first) == first) {
        channel = (integer)first;
        arguments = llDeleteSubList(arguments, 0, 0);
    }
    string text = fill(trim(llDumpList2String(arguments, "|")), gNpc, gOther);
    if (verb == "say") osNpcSay(gNpc, channel, text);
    else if (verb == "shout") osNpcShout(gNpc, channel, text);
    else if (verb == "whisper") osNpcWhisper(gNpc, channel, text);
    else osNpcSayTo(gNpc, verb, channel, text);
    if (channel == PUBLIC_CHANNEL) gPauseUntil = llGetTime() + readingS(text);
}

// Each of these three gives FALSE for an action that it does not know.
integer actWithBody(string verb, string first, string second) {
    integer hasPoint = (vector)first != ZERO_VECTOR;
    vector at = here();
    if (hasPoint && llListFindList(["goto", "walk", "run", "flyto"], [verb]) >= 0) setOff(verb, (vector)first);
    else if (hasPoint && (verb == "moveto" || verb == "tp")) {
        putAt((vector)first);
        if (second != "") face((vector)second);
    }
    else if (verb == "gth" && first != "") putAt(<at.x, at.y, (float)first>);
    else if (verb == "rise" && first != "") putAt(at + <0.0, 0.0, (float)first>);
    else if (verb == "rot" && first != "") osNpcSetRot(gNpc, rotationOf(first));
    else if (verb == "stopmove") osNpcStopMoveToTarget(gNpc);
    else if (verb == "stand") {
        standUp();
        pose("stand");
    }
    else if (verb == "sit") {
        gSitting = TRUE;
        if (osIsUUID(first)) osNpcSit(gNpc, first, OS_NPC_SIT_NOW);
        pose("sit");
        if (gAnimation == "" && !osIsUUID(first)) play("sit_ground");
    }
    else if (verb == "anim" && first != "") {
        if (field(gRow, [first]) != "") first = field(gRow, [first]);
        play(first);
    }
    else return FALSE;
    return TRUE;
}

integer actOnList(string verb, string first) {
    if (verb == "waituntil" && secondsOf(first) >= 0.0) waitUntil(secondsOf(first));
    else if (verb == "jumpto") jumpTo(first);
    else if (verb == "end") {
        integer mark = findAction(gActions, "label", first);
        if (mark < 0 || mark >= gAt) return FALSE;
        gActions = llDeleteSubList(gActions, mark, gAt - 1);
        gAt = mark;
    }
    // The main list cannot wait for a `start` of its own.
    else if (verb == "stop") gStopped = findAction(llDeleteSubList(gActions, 0, gAt - 1), "start", "") < 0;
    else if (verb == "start") gStopped = FALSE;
    else if (verb == "rand") gRand = llFloor(llFrand((integer)first + 1));
    else if (verb == "script") enter(linesOf(notecard(first)));
    else return verb == "label";
    return TRUE;
}

// Verbs with a star are this script's own.
integer actWithOthers(string verb, string first, string second, list arguments) {
    if (verb == "say" || verb == "shout" || verb == "whisper") speak(verb, arguments);
    else if (verb == "sayto" && osIsUUID(first)) speak(first, llDeleteSubList(arguments, 0, 0));
    else if (verb == "convo") {
        integer link = linkOf(first);
        if (link == 0) report("no prim is named \"" + first + "\"");
        else if (npcOf(link) != NULL_KEY) breakOff(npcOf(link), chatOf(link, linesOf(notecard(second))));
    }
    else if (verb == "*meet") gPartner = (integer)first;
    else if (verb == "*leader" || verb == "*friend") {
        key partner = npcOf(gPartner);
        if (partner == NULL_KEY) return TRUE;
        list pair = [gNpc, partner, gNpc];
        key speaker = llList2Key(pair, verb == "*friend");
        string text = fill(trim(llDumpList2String(arguments, "|")), speaker, llList2Key(pair, 1 + (verb == "*friend")));
        osNpcSay(speaker, PUBLIC_CHANNEL, text);
        gPauseUntil = llGetTime() + readingS(text);
        llMessageLinked(gPartner, HOLD, (string)(readingS(text) + 3.0), gNpc);
    }
    else if (verb == "*part") gPartner = 0;
    else if (verb == "*resume") {
        if (llGetTime() < gHeldUntil || llGetListLength(gLines) > 0) {
            --gAt;
            gPauseUntil = llGetTime() + 0.5;
            return TRUE;
        }
        if (gOther != NULL_KEY && !gSitting) osNpcSetRot(gNpc, gFacing);
        gAside = FALSE;
        gOther = NULL_KEY;
    }
    else return FALSE;
    return TRUE;
}

act(string action) {
    list parts = llParseStringKeepNulls(action, ["|"], []);
    string verb = llToLower(trim(llList2String(parts, 0)));
    string first = fill(trim(llList2String(parts, 1)), gNpc, gOther);
    string second = fill(trim(llList2String(parts, 2)), gNpc, gOther);
    if (actWithBody(verb, first, second)) return;
    if (actOnList(verb, first)) return;
    if (!actWithOthers(verb, first, second, llDeleteSubList(parts, 0, 0))) report("skipped \"" + action + "\"");
}

integer isFinished() {
    if (llGetListLength(gOuter) > 0 || gMoving || gWaitFor >= 0.0) return FALSE;
    return gStopped || gAt >= llGetListLength(gActions);
}

// Plays what she can, and gives the seconds until there may be more.
float advance() {
    integer count;
    for (count = 0; count < MOST_AT_ONCE; ++count) {
        if (gMoving) {
            if (!hasArrived()) return 0.2;
        }
        if (gWaitFor > worldNow()) return (gWaitFor - worldNow()) / gRate;
        gWaitFor = -1.0;
        if (gPauseUntil > llGetTime()) return gPauseUntil - llGetTime();
        if (isFinished()) return NEVER;
        if (gAt >= llGetListLength(gActions)) goBack();
        else act(llList2String(gActions, gAt++));
    }
    return 0.5;
}

// ---- The service ----

// `reply` was made `age` seconds ago, at the world time `time`.
takeEntry(string reply, string time, float age) {
    float ends = llGetTime() - age + (float)field(reply, ["next_in"]);
    gShiftDue = ends;
    string entry = field(reply, ["shift_start"]) + field(reply, ["pos"]) + field(reply, ["actions"]);
    // The same entry that ends a day later is that of another day.
    if (entry != gEntry || ends > gEntryEnds + DAY_S / gRate / 2.0) gOutdated = TRUE;
    integer begins = gOutdated && isFinished();
    float days = llRound((worldNow() - secondsOf(time)) / DAY_S);
    if (begins) days = (field(reply, ["actionid"]) == "-1");
    gWorld = secondsOf(time) + days * DAY_S;
    gWorldRead = llGetTime() - age;
    // New files, or a town's next day, change her friends within a shift.
    if (field(reply, ["curshift"]) != gFriendsShift || (gFriendsFrom == "" && llGetTime() > gFriendsDue)) gFriendsFrom = "0";
    gFriendsShift = field(reply, ["curshift"]);
    if (gOutdated && !begins) return;

    gRow = reply;
    gEntryEnds = ends;
    dress();
    if (!begins) return;
    gEntry = entry;
    gEntryStart = secondsOf(field(reply, ["shift_start"]));
    // A town's resident asks for more as soon as she has walked what she was given.
    gOutdated = gPace > 0.0;
    gStopped = FALSE;
    gAt = 0;
    gActions = [];
    string actions = field(reply, ["actions"]);
    integer i;
    for (i = 0; llJsonValueType(actions, [i]) != JSON_INVALID; ++i) {
        if (field(actions, [i]) != "") gActions += [field(actions, [i])];
    }
}

list linksOf(string names) {
    list links;
    integer i;
    for (i = 0; field(names, [i]) != ""; ++i) {
        integer link = linkOf(field(names, [i]));
        if (link > 0 && link != llGetLinkNumber()) links += [link];
    }
    return links;
}

takeFriends(string reply) {
    if (gFriendsFrom == "0") gAcquaintances = gFriends = [];
    gAcquaintances += linksOf(field(reply, ["acq"]));
    gFriends += linksOf(field(reply, ["frs"]));
    gFriendsFrom = field(reply, ["next"]);
    gFriendsDue = llGetTime() + FRIENDS_FRESH_S;
}

takeLines(string reply) {
    string lines = field(reply, ["lines"]);
    integer i;
    for (i = 0; llJsonValueType(lines, [i]) != JSON_INVALID; ++i) gLines += [field(lines, [i])];
    if (field(reply, ["open"]) == JSON_FALSE) gHeldUntil = 0.0;
}

// The controller tells the owner when the service is down.
failed() {
    gRequest = NULL_KEY;
    gBackoffS = 2.0 * gBackoffS + 1.0;
    if (gBackoffS > 30.0) gBackoffS = 30.0;
    gRetryAt = llGetTime() + gBackoffS + llFrand(2.0);
    gHeard = [];
}

ask(string route, string values) {
    gAsked = route;
    gRequestUntil = llGetTime() + REQUEST_WAIT_S;
    gRequest = llHTTPRequest(llLinksetDataRead("burgh.url") + "/opensim/" + route,
                             [HTTP_METHOD, "POST", HTTP_MIMETYPE, "application/x-www-form-urlencoded",
                              HTTP_BODY_MAXLENGTH, 16384, HTTP_CUSTOM_HEADER, "Authorization",
                              "Bearer " + llLinksetDataRead("burgh.key")],
                             llLinksetDataRead("burgh.form") + "&npc=" + llEscapeURL(field(gRow, ["npc"])) + values);
    if ((string)gRequest == "") failed();
    // The simulator allows a prim about one request a second, and all of an owner's prims 25.
    else if (gRequest == NULL_KEY) gRetryAt = llGetTime() + 1.0 + llFrand(1.0);
}

// Gives the seconds until there may be something to ask.
float askWhatIsDue() {
    if (gRequest != NULL_KEY && llGetTime() > gRequestUntil) failed();
    if (gRequest != NULL_KEY) return NEVER;
    if (llGetTime() < gRetryAt) return gRetryAt - llGetTime();
    if (llGetListLength(gHeard) > 0) {
        string values = "&avatar=" + llList2String(gHeard, 0) + "&name=" + llEscapeURL(fill("%fname%", gNpc, llList2Key(gHeard, 0)));
        if (llList2String(gHeard, 1) != "") values += "&text=" + llEscapeURL(llList2String(gHeard, 1));
        ask("talk", values);
    }
    else if (llGetTime() >= gShiftDue || (gOutdated && isFinished())) ask("shift", "");
    else if (gFriendsFrom != "") ask("friends", "&from=" + gFriendsFrom);
    else return gShiftDue - llGetTime();
    return 1.0;
}

// ---- Meetings ----

integer hasMetLately(string whom) {
    while (llGetListLength(gMet) > 0 && llList2Float(gMet, 1) < llGetTime() - MEET_AGAIN_S) gMet = llDeleteSubList(gMet, 0, 1);
    return llListFindList(gMet, [whom]) >= 0;
}

// Notes the meeting, unless there was one lately.
integer meetsAfresh(string whom) {
    if (hasMetLately(whom)) return FALSE;
    gMet += [whom, llGetTime()];
    return TRUE;
}

integer isFree() {
    return !gAside && !(llGetAgentInfo(gNpc) & AGENT_FLYING);
}

// Of two who list each other, the lesser leads.
integer rank() {
    return 10000 * llListFindList(["f", "m", "n"], [field(gRow, ["gender"])]) + llGetLinkNumber();
}

leadChat(integer link) {
    if (!isFree() || npcOf(link) == NULL_KEY) return;
    if (!meetsAfresh((string)link)) return;
    list cards;
    integer i;
    for (i = 0; i < llGetInventoryNumber(INVENTORY_NOTECARD); ++i) {
        string name = llGetInventoryName(INVENTORY_NOTECARD, i);
        if (llSubStringIndex(llToLower(name), "chat") == 0) cards += [name];
    }
    list lines = ["leader: How are you, %fname%?", "friend: Well enough, %fname%. And you?", "leader: I can't complain."];
    if (llGetListLength(cards) > 0) lines = linesOf(notecard(llList2String(llListRandomize(cards, 1), 0)));
    breakOff(npcOf(link), chatOf(link, lines));
}

lookAround() {
    list known = gFriends + gAcquaintances;
    vector at = osNpcGetPos(gNpc);
    integer i;
    for (i = 0; i < llGetListLength(known); ++i) {
        integer link = llList2Integer(known, i);
        key other = npcOf(link);
        if (other != NULL_KEY && llVecDist(at, positionOf(other)) < MEET_M) {
            if (i < llGetListLength(gFriends)) {
                // Until they chat, since the other may be busy.
                if (!hasMetLately((string)link)) llMessageLinked(link, OFFER, (string)rank(), gNpc);
            } else if (gHello != "" && llListFindList(gFriends, [link]) < 0) {
                if (meetsAfresh((string)link)) {
                    breakOff(other, ["say|0|" + gHello]);
                    return;
                }
            }
        }
    }
}

greet(key avatar) {
    if (!isFree()) return;
    if (!meetsAfresh((string)avatar)) return;
    if (llGetInventoryType("greeting") == INVENTORY_NOTECARD) breakOff(avatar, linesOf(notecard("greeting")));
    else if (gTalks) {
        gHeard += [(string)avatar, ""];
        hold(avatar, 8.0);
    }
    else if (gGreeting != "") breakOff(avatar, ["say|0|" + gGreeting]);
}

hear(key avatar) {
    integer found = llListFindList(gListeners, [(string)avatar]);
    if (found >= 0) gListeners = llDeleteSubList(gListeners, found, found + 1);
    // Longer than the controller's scan.
    gListeners += [(string)avatar, llGetTime() + 3.0];
    startListening();
}

float least(float a, float b) {
    if (a < b) return a;
    return b;
}

tick() {
    if (gNpc == NULL_KEY) return;
    if (!osIsNpc(gNpc)) {
        leave();
        return;
    }
    float wait = 5.0;
    if (gListen) {
        while (llGetListLength(gListeners) > 0 && llList2Float(gListeners, 1) < llGetTime()) {
            gListeners = llDeleteSubList(gListeners, 0, 1);
        }
        if (llGetListLength(gListeners) == 0) stopListening();
        wait = 1.0;
    }
    if (llGetListLength(gLines) > 0 && llGetTime() >= gLineAt) {
        osNpcSay(gNpc, PUBLIC_CHANNEL, llList2String(gLines, 0));
        gLineAt = llGetTime() + least(readingS(llList2String(gLines, 0)), 4.0);
        gLines = llDeleteSubList(gLines, 0, 0);
    }
    if (llGetListLength(gLines) > 0) wait = least(wait, gLineAt - llGetTime());
    if (llGetListLength(gFriends + gAcquaintances) > 0) {
        if (llGetTime() >= gLookAt && isFree()) {
            gLookAt = llGetTime() + 1.5;
            lookAround();
        }
        wait = least(wait, 2.0);
    }
    wait = least(wait, advance());
    wait = least(wait, askWhatIsDue());
    llSetTimerEvent(0.1 - least(0.0, 0.1 - wait));
}

takeRow(string row, list note) {
    gRound = llList2String(note, 0);
    gRate = DAY_S / (float)llList2String(note, 2);
    gTalks = field(row, ["talks"]) == JSON_TRUE;
    float pace = (float)field(row, ["speed_m_s"]);
    if (!osIsNpc(gNpc)) {
        spawn(row);
        gPace = 0.0;
    }
    if (gNpc == NULL_KEY) return;
    // A little faster, to make up for her stops at corners.
    if (pace > 0.0 && pace != gPace) osSetSpeed(gNpc, 1.15 * pace / WALK_M_S);
    gPace = pace;
    takeEntry(row, llList2String(note, 1), (float)llList2String(note, 3));
}

default {
    state_entry() {
        if (llGetLinkNumber() < 2) return;
        // From before this script was reset.
        if (npcOf(LINK_THIS) != NULL_KEY) osNpcRemove(npcOf(LINK_THIS));
        stopListening();
        llSetLinkPrimitiveParamsFast(LINK_THIS, [PRIM_PHYSICS_SHAPE_TYPE, PRIM_PHYSICS_SHAPE_NONE]);
        readSettings();
        escapeName();
        llLinksetDataWrite("burgh.started", "1");
    }

    on_rez(integer parameter) {
        llResetScript();
    }

    changed(integer change) {
        if (change & (CHANGED_INVENTORY | CHANGED_OWNER | CHANGED_REGION_START)) llResetScript();
        if (change & CHANGED_LINK) {
            if (gNpc == NULL_KEY || llGetLinkNumber() < 2) {
                leave();
                llResetScript();
            }
            gAcquaintances = gFriends = [];
            gFriendsFrom = "0";
        }
    }

    timer() {
        tick();
    }

    link_message(integer link, integer message, string text, key id) {
        if (message == ROW) {
            takeRow(text, llParseStringKeepNulls(id, ["|"], []));
            llMessageLinked(LINK_ROOT, DONE, (string)gTalks, gNpc);
        }
        else if (gNpc == NULL_KEY) return;
        else if (message == KEEP) gRound = id;
        else if (message == SWEEP && gRound != (string)id) leave();
        else if (message == EMPTY && field(gRow, ["keepalive"]) != JSON_TRUE) leave();
        else if (message == NEAR) greet(id);
        else if (message == HEAR) hear(id);
        else if (message == OFFER && isFree() && gFriendsDue > 0.0) {
            if (llListFindList(gFriends, [link]) >= 0 && rank() < (integer)text) leadChat(link);
            else llMessageLinked(link, LEAD, "", gNpc);
        }
        else if (message == LEAD) leadChat(link);
        else if (message == HOLD) {
            meetsAfresh((string)link);
            hold(id, (float)text);
        }
        else if (message == ACT) breakOff(NULL_KEY, linesOf(text));
        tick();
    }

    listen(integer channel, string name, key avatar, string text) {
        if (llListFindList(gListeners, [(string)avatar]) < 0 || trim(text) == "" || llGetListLength(gHeard) >= 10) return;
        if (gBackoffS > 0.0 && llGetTime() < gRetryAt) return;
        meetsAfresh((string)avatar);
        gHeard += [(string)avatar, text];
        hold(avatar, 20.0);
        tick();
    }

    http_response(key request, integer status, list metadata, string body) {
        if (request != gRequest) return;
        gRequest = NULL_KEY;
        if (gAsked == "talk") gHeard = llDeleteSubList(gHeard, 0, 1);
        if (status == 200 && field(body, ["err"]) == JSON_FALSE) {
            gBackoffS = 0.0;
            if (gAsked == "talk") takeLines(body);
            else if (gAsked == "friends") takeFriends(body);
            else if (field(body, ["shift_sleep"]) == JSON_TRUE) leave();
            else takeEntry(body, field(body, ["tstring"]), 0.0);
        } else {
            if (field(body, ["err"]) == JSON_TRUE) report(field(body, ["message"]));
            failed();
        }
        tick();
    }
}
