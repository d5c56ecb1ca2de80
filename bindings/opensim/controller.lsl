// Burgh's controller for OpenSimulator. It goes in the root prim, with a notecard named "settings".
// It decides who is in the world. Each other prim is named for an actor, and its actor.lsl plays her part.

// Link messages. actor.lsl has the same numbers.
integer ROW = 7101;    // Her row of the roster. She answers with DONE.
integer DONE = 7102;
integer KEEP = 7103;   // Stay, if you are there.
integer SWEEP = 7104;  // Leave, unless you were named in this round.
integer EMPTY = 7105;  // Leave, unless you are keepalive.
integer NEAR = 7106;   // Greet this avatar.
integer HEAR = 7107;   // Answer what this avatar says.

integer BLOCK = 30;  // A script's queue holds 64 events, and drops the rest.
float SCAN_S = 1.0;  // Someone who walks past an avatar is near it for about two seconds.
float REFRESH_S = 300.0;  // Newly installed files are seen by then.
float BLOCK_WAIT_S = 20.0;
float REQUEST_WAIT_S = 35.0;
float NEVER = 1000000000000.0;

string gUrl;
string gKey;
string gRegion;
float gLingerS = 10.0;
float gGreetM = 4.0;
float gTalkM = 8.0;
list gZones;  // Name, two corners, and when an avatar was last there.

float gAvatarSeen = -1000000000000.0;
string gAudience;  // Who is there, as the roster is asked.
float gDue;        // When to ask next.
float gBackoffS;
key gRequest = NULL_KEY;
float gRequestUntil;

integer gRound;
float gNextRound;
string gFrom;  // Where the next page starts, or "" after the last.
list gPrims;   // In lower case, by link number.
list gRows;    // Of this page, not yet sent.
string gClock;
float gPageTime;
list gAwaited;  // The links of this block that have not answered.
float gBlockUntil;
integer gInPage;

list gCast;  // An NPC's key as text, her link, and whether she talks.
list gReported;
integer gOwnerIsHere;

reportOnce(string text) {
    if (llListFindList(gReported, [text]) >= 0) return;
    gReported = llList2List(gReported + [text], -300, -1);
    llOwnerSay("Burgh: " + text);
}

string field(string json, list path) {
    string value = llJsonGetValue(json, path);
    if (value == JSON_INVALID || value == JSON_NULL) return "";
    return value;
}

// actor.lsl escapes the letters of a name that are not ASCII.
string nameOf(integer link) {
    return llStringTrim(llUnescapeURL(llGetLinkName(link)), STRING_TRIM);
}

readSetting(string name, string value) {
    if (name == "url") gUrl = value;
    else if (name == "key") gKey = value;
    else if (name == "region") gRegion = value;
    else if (name == "linger_s") gLingerS = (float)value;
    else if (name == "greet_m") gGreetM = (float)value;
    else if (name == "talk_m") gTalkM = (float)value;
    else if (llSubStringIndex(name, "zone ") == 0) {
        list corners = llParseString2List(value, ["<", ">"], []);
        vector a = (vector)("<" + llList2String(corners, 0) + ">");
        vector b = (vector)("<" + llList2String(corners, -1) + ">");
        if (a == b) reportOnce(name + " needs two corners, such as <10,10,0> <60,40,50>");
        else gZones += [llStringTrim(llDeleteSubString(name, 0, 4), STRING_TRIM), a, b, -NEVER];
    }
    else reportOnce("there is no setting \"" + name + "\"");
}

readSettings() {
    gRegion = llGetRegionName();
    if (llGetInventoryType("settings") != INVENTORY_NOTECARD) return;
    list lines = llParseStringKeepNulls(osGetNotecard("settings"), ["\n"], []);
    integer i;
    for (i = 0; i < llGetListLength(lines); ++i) {
        string line = llStringTrim(llList2String(lines, i), STRING_TRIM);
        integer mark = llSubStringIndex(line, "=");
        if (line != "" && llGetSubString(line, 0, 0) != "#") {
            if (mark < 1) reportOnce("line " + (string)(i + 1) + " of the settings should be NAME = VALUE");
            else readSetting(llToLower(llStringTrim(llGetSubString(line, 0, mark - 1), STRING_TRIM)),
                             llStringTrim(llDeleteSubString(line, 0, mark), STRING_TRIM));
        }
    }
    if (llGetSubString(gUrl, -1, -1) == "/") gUrl = llDeleteSubString(gUrl, -1, -1);
}

// What every request of the actors' prims needs too.
shareSettings() {
    llLinksetDataWrite("burgh.url", gUrl);
    llLinksetDataWrite("burgh.key", gKey);
    llLinksetDataWrite("burgh.form", "max_bytes=16384&region=" + llEscapeURL(gRegion) + "&sun_length_s=" +
                       (string)llGetRegionDayLength() + "&sun_offset_s=" + (string)llGetRegionDayOffset());
}

// ---- Who is there ----

integer isBetween(float value, float a, float b) {
    return (value - a) * (value - b) <= 0.0;
}

noteZones(vector at) {
    integer i;
    for (i = 0; i < llGetListLength(gZones); i += 4) {
        vector a = llList2Vector(gZones, i + 1);
        vector b = llList2Vector(gZones, i + 2);
        if (isBetween(at.x, a.x, b.x) && isBetween(at.y, a.y, b.y) && (a.z == b.z || isBetween(at.z, a.z, b.z))) {
            gZones = llListReplaceList(gZones, [llGetTime()], i + 3, i + 3);
        }
    }
}

// Everyone near greets the avatar, but only the nearest who talks will answer.
introduce(key avatar, vector at, list npcs) {
    integer listener;
    float nearest = gTalkM;
    integer i;
    for (i = 0; i < llGetListLength(npcs); i += 3) {
        float distance = llVecDist(at, llList2Vector(npcs, i + 1));
        integer found = -1;
        if (distance < gGreetM || distance < nearest) found = llListFindList(gCast, [llList2String(npcs, i)]);
        if (found >= 0) {
            integer link = llList2Integer(gCast, found + 1);
            if (distance < gGreetM) llMessageLinked(link, NEAR, "", avatar);
            if (distance < nearest && llList2Integer(gCast, found + 2)) {
                nearest = distance;
                listener = link;
            }
        }
    }
    if (listener) llMessageLinked(listener, HEAR, "", avatar);
}

// Chat reaches the owner only in the region, so a fault that lasts is told again at each visit.
noteOwner(integer isHere) {
    if (isHere && !gOwnerIsHere) {
        gReported = [];
        gBackoffS = gDue = gNextRound = 0.0;
    }
    gOwnerIsHere = isHere;
}

string scan() {
    list avatars = llGetAgentList(AGENT_LIST_REGION | AGENT_LIST_EXCLUDENPC, []);
    // That list leaves out whoever is in god mode.
    key owner = llGetOwner();
    if (llGetAgentSize(owner) != ZERO_VECTOR && llListFindList(avatars, [owner]) < 0) avatars += [owner];
    noteOwner(llListFindList(avatars, [owner]) >= 0);
    list npcs;
    if (llGetListLength(avatars) > 0) {
        gAvatarSeen = llGetTime();
        npcs = osGetNPCList();
    }
    integer i;
    for (i = 0; i < llGetListLength(avatars); ++i) {
        vector at = llList2Vector(llGetObjectDetails(llList2Key(avatars, i), [OBJECT_POS]), 0);
        noteZones(at);
        introduce(llList2Key(avatars, i), at, npcs);
    }
    float since = llGetTime() - gLingerS - 1.0;
    if (gAvatarSeen < since) return "&avatars=0";
    if (llGetListLength(gZones) == 0) return "&avatars=1";
    list occupied;
    for (i = 0; i < llGetListLength(gZones); i += 4) {
        if (llList2Float(gZones, i + 3) >= since) occupied += [llList2String(gZones, i)];
    }
    return "&avatars=1&zones=" + llEscapeURL(llDumpList2String(occupied, ","));
}

// ---- A round: the roster's pages, each in blocks ----

tryLater(string why) {
    if (gBackoffS == 0.0) llOwnerSay("Burgh: " + why + ". The actors carry on, and I will keep asking.");
    gBackoffS = 2.0 * gBackoffS + 1.0;
    if (gBackoffS > 30.0) gBackoffS = 30.0;
    gRequest = NULL_KEY;
    gDue = llGetTime() + gBackoffS;
}

ask() {
    shareSettings();
    gRequest = llHTTPRequest(gUrl + "/opensim/roster",
                             [HTTP_METHOD, "POST", HTTP_MIMETYPE, "application/x-www-form-urlencoded",
                              HTTP_BODY_MAXLENGTH, 16384, HTTP_CUSTOM_HEADER, "Authorization", "Bearer " + gKey],
                             llLinksetDataRead("burgh.form") + gAudience + "&from=" + gFrom);
    gRequestUntil = llGetTime() + REQUEST_WAIT_S;
    // A null key is the simulator's limit on requests, which passes by the next scan.
    if ((string)gRequest == "") tryLater("the simulator will not call " + gUrl + "; see OutboundDisallowForUserScriptsExcept");
}

integer linkOf(string name) {
    integer link = llListFindList(gPrims, [llToLower(name)]);
    if (link < 0) reportOnce("no prim is named \"" + name + "\"");
    return link;
}

keep(string name) {
    integer link = linkOf(name);
    if (link > 0) llMessageLinked(link, KEEP, "", (string)gRound);
}

sendBlock() {
    while (llGetListLength(gRows) > 0 && llGetListLength(gAwaited) < BLOCK) {
        string row = llList2String(gRows, 0);
        gRows = llDeleteSubList(gRows, 0, 0);
        string name = field(row, ["npc"]);
        if (field(row, ["err"]) == JSON_TRUE) {
            reportOnce(name + ": " + field(row, ["message"]));
            keep(name);
        } else {
            integer link = linkOf(name);
            if (link > 0) {
                gAwaited += [link];
                llMessageLinked(link, ROW, row, llDumpList2String([gRound, gClock, llGetTime() - gPageTime], "|"));
            }
        }
    }
    gBlockUntil = llGetTime() + BLOCK_WAIT_S;
    if (llGetListLength(gAwaited) > 0) return;
    gInPage = FALSE;
    if (gFrom != "") {
        ask();
        return;
    }
    llMessageLinked(LINK_ALL_CHILDREN, SWEEP, "", (string)gRound);
    gDue = gNextRound;
}

giveUpBlock() {
    integer i;
    for (i = 0; i < llGetListLength(gAwaited); ++i) {
        reportOnce(nameOf(llList2Integer(gAwaited, i)) + " does not answer; is actor.lsl running in her prim?");
    }
    if (gNextRound > llGetTime() + 30.0) gNextRound = llGetTime() + 30.0;
    gAwaited = [];
    sendBlock();
}

takePage(string page) {
    integer i;
    if (gFrom == "") {
        ++gRound;
        gNextRound = llGetTime() + REFRESH_S;
        gPrims = [0, 0];
        for (i = 2; i <= llGetObjectPrimCount(llGetKey()); ++i) {
            gPrims += [llToLower(nameOf(i))];
        }
    }
    gPageTime = llGetTime();
    gClock = field(page, ["tstring"]) + "|" + field(page, ["frame_s"]);
    gFrom = field(page, ["next"]);
    float change = gPageTime + (float)field(page, ["next_in"]);
    if (change < gNextRound) gNextRound = change;
    string kept = field(page, ["keep"]);
    for (i = 0; field(kept, [i]) != ""; ++i) keep(field(kept, [i]));
    gRows = llJson2List(field(page, ["actors"]));
    gInPage = TRUE;
    sendBlock();
}

startAgain() {
    gRequest = NULL_KEY;
    gFrom = "";
    gRows = [];
    gAwaited = [];
    gInPage = FALSE;
    gDue = 0.0;
}

default {
    state_entry() {
        readSettings();
        if (gUrl == "") reportOnce("put a notecard named \"settings\" beside this script, with url = http://HOST:PORT");
        else llSetTimerEvent(SCAN_S);
    }

    on_rez(integer parameter) {
        llResetScript();
    }

    changed(integer change) {
        if (change & (CHANGED_INVENTORY | CHANGED_OWNER | CHANGED_REGION_START)) llResetScript();
        if (change & CHANGED_LINK) {
            gCast = [];
            startAgain();
        }
    }

    timer() {
        string audience = scan();
        if (audience != gAudience) {
            gAudience = audience;
            startAgain();
            // This needs no service.
            if (audience == "&avatars=0") llMessageLinked(LINK_ALL_CHILDREN, EMPTY, "", NULL_KEY);
        }
        // An actor's script that has started leaves a note, since a hundred events at once would not fit.
        if (llLinksetDataRead("burgh.started") != "") {
            llLinksetDataDelete("burgh.started");
            gNextRound = 0.0;
            gDue = 0.0;
        }
        if (gInPage) {
            if (llGetTime() > gBlockUntil) giveUpBlock();
        } else if (gRequest != NULL_KEY) {
            if (llGetTime() > gRequestUntil) tryLater(gUrl + " is too slow");
        } else if (llGetTime() >= gDue) {
            ask();
        }
    }

    http_response(key request, integer status, list metadata, string body) {
        if (request != gRequest) return;
        gRequest = NULL_KEY;
        if (status == 401 || status == 403) tryLater(gUrl + " needs its key in the settings, as key = ...");
        else if (status == 499) tryLater("the simulator could not call " + gUrl + " (" + llGetSubString(body, 0, 199) + ")");
        else if (status != 200) tryLater(gUrl + " gave status " + (string)status);
        else if (field(body, ["err"]) == JSON_TRUE) tryLater(field(body, ["message"]));
        else if (field(body, ["err"]) != JSON_FALSE) tryLater(gUrl + " is not Burgh, or its reply was cut");
        else {
            if (gBackoffS > 0.0) llOwnerSay("Burgh: " + gUrl + " answers again.");
            gBackoffS = 0.0;
            takePage(body);
        }
    }

    link_message(integer link, integer message, string talks, key npc) {
        if (message != DONE) return;
        integer i;
        for (i = llGetListLength(gCast) - 3; i >= 0; i -= 3) {
            if (llList2Integer(gCast, i + 1) == link) gCast = llDeleteSubList(gCast, i, i + 2);
        }
        if (npc != NULL_KEY) gCast += [(string)npc, link, (integer)talks];
        if (npc == NULL_KEY) reportOnce("some actors could not be spawned; see MaxNumberNPCsPerScene");
        integer found = llListFindList(gAwaited, [link]);
        if (found < 0) return;
        gAwaited = llDeleteSubList(gAwaited, found, found);
        gBlockUntil = llGetTime() + BLOCK_WAIT_S;
        if (llGetListLength(gAwaited) == 0) sendBlock();
    }
}
