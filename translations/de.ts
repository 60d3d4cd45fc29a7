<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>GraphView</name>
    <message>
        <source>Graph</source>
        <translatorcomment>This whole file is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Arrow keys move between nodes. E steps through a node&apos;s edges. Enter focuses on a node, or opens an edge&apos;s line.</source>
        <translation>Die Pfeiltasten wechseln zwischen den Knoten. E geht die Kanten eines Knotens durch. Die Eingabetaste fokussiert einen Knoten oder öffnet die Zeile einer Kante.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Fit the graph to the view</source>
        <translation>Graphen in die Ansicht einpassen</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Legend: %1</source>
        <translation>Legende: %1</translation>
    </message>
</context>
<context>
    <name>ProviderChooser</name>
    <message>
        <source>Which mod should provide “%1”?</source>
        <translation>Welcher Mod soll „%1“ anbieten?</translation>
    </message>
    <message>
        <source>These mods do the same job. Your other mods will use the one that you pick. You can undo it.</source>
        <translation>Diese Mods erfüllen dieselbe Aufgabe. Ihre anderen Mods nutzen den, den Sie wählen. Das lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Which package should provide “%1”?</source>
        <translation>Welches Paket soll „%1“ liefern?</translation>
    </message>
    <message>
        <source>Each holds a mod of that name. Their code was read, and none of it was run.</source>
        <translation>Jedes enthält einen Mod dieses Namens. Ihr Code wurde gelesen, aber nicht ausgeführt.</translation>
    </message>
</context>
<context>
    <name>ProviderColumn</name>
    <message>
        <source>In use</source>
        <translation>In Verwendung</translation>
    </message>
    <message>
        <source>It has no description.</source>
        <translation>Es gibt keine Beschreibung.</translation>
    </message>
    <message>
        <source>If you pick it</source>
        <translation>Wenn Sie ihn wählen</translation>
    </message>
    <message>
        <source>Why it cannot be picked</source>
        <translation>Warum er nicht wählbar ist</translation>
    </message>
    <message>
        <source>Nothing else changes, and nothing breaks.</source>
        <translation>Sonst ändert sich nichts, und alles funktioniert weiter.</translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>%1 behalten</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>What your mods use</source>
        <translation>Was Ihre Mods nutzen</translation>
    </message>
    <message>
        <source>In the plan</source>
        <translation>Im Plan</translation>
    </message>
</context>
<context>
    <name>mortise::Tr</name>
    <message>
        <source>Name the folder to write to, with --out DIR.</source>
        <translation>Geben Sie den Zielordner mit --out DIR an.</translation>
    </message>
    <message>
        <source>Add &apos;%1&apos; to the language server&apos;s &apos;workspace.library&apos;.</source>
        <translation>Tragen Sie „%1“ beim Language Server unter „workspace.library“ ein.</translation>
    </message>
    <message>
        <source>The folder to write to.</source>
        <translation>Der Zielordner.</translation>
    </message>
    <message>
        <source>Write LuaLS definitions of the runtime and every contract, for other editors.</source>
        <translation>LuaLS-Definitionen der Laufzeitumgebung und aller Verträge für andere Editoren schreiben.</translation>
    </message>
    <message>
        <source>Say where the game keeps its mods or its list of them, with --to PATH.</source>
        <translation>Geben Sie mit --to PATH an, wo die Mods des Spiels oder seine Mod-Liste liegen.</translation>
    </message>
    <message>
        <source>The game has changed its list since the profile was last applied:</source>
        <translation>Das Spiel hat seine Liste geändert, seit das Profil zuletzt angewendet wurde:</translation>
    </message>
    <message>
        <source>The game already matches the profile.</source>
        <translation>Das Spiel entspricht bereits dem Profil.</translation>
    </message>
    <message>
        <source>Apply the profile over the game&apos;s changes?</source>
        <translation>Die Änderungen des Spiels mit dem Profil überschreiben?</translation>
    </message>
    <message>
        <source>Nothing was written. Give --force to apply the profile over the game&apos;s changes.</source>
        <translation>Es wurde nichts geschrieben. Mit --force überschreibt das Profil die Änderungen des Spiels.</translation>
    </message>
    <message>
        <source>Make the game load what the profile enables.</source>
        <translation>Das Spiel laden lassen, was das Profil aktiviert.</translation>
    </message>
    <message>
        <source>The game&apos;s mods folder, or its list of mods.</source>
        <translation>Der Mod-Ordner des Spiels oder seine Mod-Liste.</translation>
    </message>
    <message>
        <source>Write the game&apos;s list even if the game has changed it.</source>
        <translation>Die Liste des Spiels auch dann schreiben, wenn das Spiel sie geändert hat.</translation>
    </message>
    <message>
        <source>A search is under way. Go on with `mortise bisect good` or `bad`, or end it with `cancel`.</source>
        <translation>Es läuft bereits eine Suche. Setzen Sie sie mit `mortise bisect good` oder `bad` fort, oder beenden Sie sie mit `cancel`.</translation>
    </message>
    <message>
        <source>No search is under way. Begin one with `mortise bisect start`.</source>
        <translation>Es läuft keine Suche. Beginnen Sie eine mit `mortise bisect start`.</translation>
    </message>
    <message>
        <source>Trial %1, with about %2 to go:</source>
        <translation>Versuch %1, danach noch etwa %2:</translation>
    </message>
    <message>
        <source>no mods</source>
        <translation>keine Mods</translation>
    </message>
    <message>
        <source>Try it. Then say `mortise bisect bad` if the fault shows, or `mortise bisect good` if not.</source>
        <translation>Probieren Sie es aus. Geben Sie dann `mortise bisect bad` ein, wenn der Fehler auftritt, sonst `mortise bisect good`.</translation>
    </message>
    <message>
        <source>  The fault shows.</source>
        <translation>  Der Fehler tritt auf.</translation>
    </message>
    <message>
        <source>  No fault.</source>
        <translation>  Kein Fehler.</translation>
    </message>
    <message>
        <source>The profile is as it was before the search.</source>
        <translation>Das Profil ist wie vor der Suche.</translation>
    </message>
    <message>
        <source>bisect takes start, good, bad or cancel, not &apos;%1&apos;.</source>
        <translation>bisect erwartet start, good, bad oder cancel, nicht „%1“.</translation>
    </message>
    <message>
        <source>Judge each trial by running the mods. A mod that stops or fails is the fault.</source>
        <translation>Jeden Versuch durch Ausführen der Mods beurteilen. Als Fehler gilt ein Mod, der stoppt oder fehlschlägt.</translation>
    </message>
    <message>
        <source>Judge each trial by a shell command. Exit status 0 means no fault.</source>
        <translation>Jeden Versuch mit einem Shell-Befehl beurteilen. Exit-Status 0 bedeutet: kein Fehler.</translation>
    </message>
    <message>
        <source>Find the mod that causes a fault, by trying halves of the enabled mods.</source>
        <translation>Durch Halbieren der aktivierten Mods den Mod finden, der einen Fehler verursacht.</translation>
    </message>
    <message>
        <source>Show what would change, and write nothing.</source>
        <translation>Zeigen, was sich ändern würde, und nichts schreiben.</translation>
    </message>
    <message>
        <source>The workspace; by default the current folder.</source>
        <translation>Der Arbeitsbereich (Standard: der aktuelle Ordner).</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1 ist kein Ordner.</translation>
    </message>
    <message>
        <source>This was a dry run: nothing was written.</source>
        <translation>Das war ein Probelauf: Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>--watch writes nothing, so it cannot go with --fix or --write-baseline.</source>
        <translation>--watch schreibt nichts und lässt sich daher nicht mit --fix oder --write-baseline kombinieren.</translation>
    </message>
    <message>
        <source>Run --fix first, and then --write-baseline for what is left.</source>
        <translation>Führen Sie zuerst --fix aus und dann --write-baseline für den Rest.</translation>
    </message>
    <message>
        <source>There is no rule &apos;%1&apos;.</source>
        <translation>Es gibt keine Regel „%1“.</translation>
    </message>
    <message>
        <source>Checked %1 and %2: %3, %4 and %5.</source>
        <translation>%1 und %2 geprüft: %3, %4 und %5.</translation>
    </message>
    <message numerus="yes">
        <source>%n mod(s)</source>
        <translation>
            <numerusform>%n Mod</numerusform>
            <numerusform>%n Mods</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n Datei</numerusform>
            <numerusform>%n Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n Hinweis</numerusform>
            <numerusform>%n Hinweise</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The baseline hides %n more.</source>
        <translation>
            <numerusform>Die Baseline blendet %n weiteren Befund aus.</numerusform>
            <numerusform>Die Baseline blendet %n weitere Befunde aus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>--fix can mend %n of them.</source>
        <translation>
            <numerusform>--fix kann %n davon beheben.</numerusform>
            <numerusform>--fix kann %n davon beheben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Watching for changes. Press Ctrl+C to stop.</source>
        <translation>Änderungen werden beobachtet. Beenden mit Strg+C.</translation>
    </message>
    <message numerus="yes">
        <source>Mended %n finding(s). &apos;mortise undo&apos; takes that back.</source>
        <translation>
            <numerusform>%n Befund behoben. „mortise undo“ macht das rückgängig.</numerusform>
            <numerusform>%n Befunde behoben. „mortise undo“ macht das rückgängig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lists %n finding(s), which later checks pass over.</source>
        <translation>
            <numerusform>%1 enthält %n Befund, den spätere Prüfungen übergehen.</numerusform>
            <numerusform>%1 enthält %n Befunde, die spätere Prüfungen übergehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Count a rule&apos;s findings as errors.</source>
        <translation>Die Befunde einer Regel als Fehler werten.</translation>
    </message>
    <message>
        <source>Check again whenever a file changes.</source>
        <translation>Bei jeder Dateiänderung erneut prüfen.</translation>
    </message>
    <message>
        <source>Apply the safe fixes for errors and warnings.</source>
        <translation>Die sicheren Korrekturen für Fehler und Warnungen anwenden.</translation>
    </message>
    <message>
        <source>List today&apos;s findings in mortise-baseline.json, so that only new ones show.</source>
        <translation>Die aktuellen Befunde in mortise-baseline.json festhalten, sodass nur neue erscheinen.</translation>
    </message>
    <message>
        <source>Also show the findings that the baseline lists.</source>
        <translation>Auch die Befunde zeigen, die in der Baseline stehen.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &apos;%3&apos;.</source>
        <translation>--%1 erwartet einen der Werte %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>--%1 erwartet eine ganze Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>--%1 erwartet eine Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>The form of the output; %1 by default.</source>
        <translation>Das Format der Ausgabe (Standard: %1).</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>fix: %1</source>
        <translation>Korrektur: %1</translation>
    </message>
    <message>
        <source>No contract has changed.</source>
        <translation>Kein Vertrag hat sich geändert.</translation>
    </message>
    <message>
        <source>The workspace whose calls are listed; by default NEW.</source>
        <translation>Der Arbeitsbereich, dessen Aufrufe aufgelistet werden (Standard: NEW).</translation>
    </message>
    <message>
        <source>The graph has no mod, service or topic &apos;%1&apos;.</source>
        <translation>Im Graphen gibt es keinen Mod, keinen Dienst und kein Thema „%1“.</translation>
    </message>
    <message>
        <source>--%1 needs --focus, which names the node to start from.</source>
        <translation>--%1 braucht --focus, das den Startknoten angibt.</translation>
    </message>
    <message>
        <source>The workspace has no pack &apos;%1&apos;.</source>
        <translation>Der Arbeitsbereich hat kein Paket „%1“.</translation>
    </message>
    <message>
        <source>--hide takes services, events or conflicts, not &apos;%1&apos;.</source>
        <translation>--hide erwartet services, events oder conflicts, nicht „%1“.</translation>
    </message>
    <message>
        <source>Show only what this mod, service or topic needs, and what needs it.</source>
        <translation>Nur zeigen, was dieser Mod, dieser Dienst oder dieses Thema braucht und wer davon abhängt.</translation>
    </message>
    <message>
        <source>How many edges to follow from the focus (default 2).</source>
        <translation>Wie viele Kanten vom Fokus aus verfolgt werden (Standard: 2).</translation>
    </message>
    <message>
        <source>Show only the shortest paths from the focus to this node.</source>
        <translation>Nur die kürzesten Pfade vom Fokus zu diesem Knoten zeigen.</translation>
    </message>
    <message>
        <source>Leave out a layer: services, events or conflicts.</source>
        <translation>Eine Ebene weglassen: services, events oder conflicts.</translation>
    </message>
    <message>
        <source>Draw this pack as one node.</source>
        <translation>Dieses Paket als einen Knoten zeichnen.</translation>
    </message>
    <message>
        <source>Draw the edges to much-needed nodes as badges.</source>
        <translation>Die Kanten zu viel gebrauchten Knoten als Plaketten zeichnen.</translation>
    </message>
    <message>
        <source>Lay out the graph of mods, services and topics.</source>
        <translation>Den Graphen der Mods, Dienste und Themen anordnen.</translation>
    </message>
    <message>
        <source>Profile: %1</source>
        <translation>Profil: %1</translation>
    </message>
    <message>
        <source>In the profile, but not installed: %1.</source>
        <translation>Im Profil, aber nicht installiert: %1.</translation>
    </message>
    <message>
        <source>`mortise fix` looks for a way to let the refused mods load.</source>
        <translation>`mortise fix` sucht einen Weg, die abgelehnten Mods zu laden.</translation>
    </message>
    <message>
        <source>It cannot load. %1</source>
        <translation>Er kann nicht geladen werden. %1</translation>
    </message>
    <message>
        <source>No enabled mod needs it.</source>
        <translation>Kein aktivierter Mod braucht ihn.</translation>
    </message>
    <message>
        <source>List the mods, and what the profile makes of each.</source>
        <translation>Die Mods und ihren Zustand im Profil auflisten.</translation>
    </message>
    <message>
        <source>Say why a mod is here, and who needs it.</source>
        <translation>Erklären, warum ein Mod hier ist und wer ihn braucht.</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>(bound)</source>
        <translation>(gebunden)</translation>
    </message>
    <message numerus="yes">
        <source>It has %1 of the %n function(s) that enabled mods call.</source>
        <translation>
            <numerusform>Aktivierte Mods rufen %n Funktion auf; davon hat er %1.</numerusform>
            <numerusform>Aktivierte Mods rufen %n Funktionen auf; davon hat er %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cannot be done, as these facts clash:</source>
        <translation>Das geht nicht, denn Folgendes widerspricht sich:</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has several providers, and &apos;%2&apos; is picked. `mortise choose %1` compares them.</source>
        <translation>„%1“ hat mehrere Anbieter; gewählt wird „%2“. `mortise choose %1` vergleicht sie.</translation>
    </message>
    <message>
        <source>Nothing needs %1 any longer. `mortise disable --leftovers` clears them.</source>
        <translation>Nicht mehr gebraucht: %1. `mortise disable --leftovers` räumt auf.</translation>
    </message>
    <message>
        <source>Ask nothing, as if there were no terminal.</source>
        <translation>Nichts fragen, als gäbe es kein Terminal.</translation>
    </message>
    <message>
        <source>Choose a service&apos;s provider as part of the plan.</source>
        <translation>Den Anbieter eines Dienstes als Teil des Plans wählen.</translation>
    </message>
    <message>
        <source>Also disable the dependencies that nothing needs any longer.</source>
        <translation>Auch die Abhängigkeiten deaktivieren, die nicht mehr gebraucht werden.</translation>
    </message>
    <message>
        <source>There is no mod &apos;%1&apos;.</source>
        <translation>Es gibt keinen Mod „%1“.</translation>
    </message>
    <message>
        <source>%1 [Y/n]</source>
        <translation>%1 [J/n]</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>Providers of &apos;%1&apos;</source>
        <translation>Anbieter von „%1“</translation>
    </message>
    <message>
        <source>Type a number to choose one, or only Enter to leave it:</source>
        <translation>Geben Sie zum Wählen eine Nummer ein, oder drücken Sie nur die Eingabetaste, um nichts zu ändern:</translation>
    </message>
    <message>
        <source>Disable %1 too?</source>
        <translation>Auch %1 deaktivieren?</translation>
    </message>
    <message>
        <source>Nothing will need %1 any longer. Disable them too?</source>
        <translation>Danach nicht mehr gebraucht: %1. Ebenfalls deaktivieren?</translation>
    </message>
    <message>
        <source>There is nothing to change.</source>
        <translation>Es gibt nichts zu ändern.</translation>
    </message>
    <message>
        <source>Go on?</source>
        <translation>Fortfahren?</translation>
    </message>
    <message>
        <source>Name the mods to disable, or give --leftovers.</source>
        <translation>Nennen Sie die zu deaktivierenden Mods, oder geben Sie --leftovers an.</translation>
    </message>
    <message>
        <source>No mod provides &apos;%1&apos;.</source>
        <translation>Kein Mod bietet „%1“ an.</translation>
    </message>
    <message>
        <source>Compare the providers of a service, or bind one.</source>
        <translation>Die Anbieter eines Dienstes vergleichen oder einen binden.</translation>
    </message>
    <message>
        <source>Also disable the other providers, unless a mod needs them.</source>
        <translation>Auch die anderen Anbieter deaktivieren, sofern kein Mod sie braucht.</translation>
    </message>
    <message>
        <source>The two profiles are alike.</source>
        <translation>Die beiden Profile sind gleich.</translation>
    </message>
    <message>
        <source>Use one of these:</source>
        <translation>Verwenden Sie eine dieser Formen:</translation>
    </message>
    <message>
        <source>List, create, copy, rename, delete, switch, compare, export or import profiles.</source>
        <translation>Profile auflisten, anlegen, kopieren, umbenennen, löschen, wechseln, vergleichen, exportieren oder importieren.</translation>
    </message>
    <message>
        <source>Places left for you to look at: %1.</source>
        <translation>Stellen, die Sie noch ansehen sollten: %1.</translation>
    </message>
    <message>
        <source>Done. `mortise undo` takes it all back.</source>
        <translation>Fertig. `mortise undo` macht alles rückgängig.</translation>
    </message>
    <message>
        <source>Name the table with --global, and the new service with --service.</source>
        <translation>Geben Sie die Tabelle mit --global und den neuen Dienst mit --service an.</translation>
    </message>
    <message>
        <source>Other mods use %1.</source>
        <translation>Andere Mods verwenden %1.</translation>
    </message>
    <message>
        <source>Turn a global table that other mods call into a service, and rewrite those mods.</source>
        <translation>Eine globale Tabelle, die andere Mods aufrufen, in einen Dienst umwandeln und diese Mods umschreiben.</translation>
    </message>
    <message>
        <source>The table, such as Health or Health.api.</source>
        <translation>Die Tabelle, etwa Health oder Health.api.</translation>
    </message>
    <message>
        <source>The id of the new service.</source>
        <translation>Die ID des neuen Dienstes.</translation>
    </message>
    <message>
        <source>The mod that will provide it, when several have such a table.</source>
        <translation>Der Mod, der ihn anbieten soll, falls mehrere eine solche Tabelle haben.</translation>
    </message>
    <message>
        <source>Load order</source>
        <translation>Ladereihenfolge</translation>
    </message>
    <message>
        <source>stands in for %1</source>
        <translation>vertritt %1</translation>
    </message>
    <message>
        <source>provides %1</source>
        <translation>bietet %1 an</translation>
    </message>
    <message>
        <source>Choice: </source>
        <translation>Auswahl: </translation>
    </message>
    <message>
        <source>%1 provide &apos;%2&apos;, and %3 is bound.</source>
        <translation>%1 bieten „%2“ an; gebunden ist %3.</translation>
    </message>
    <message>
        <source>Cycle: </source>
        <translation>Zyklus: </translation>
    </message>
    <message>
        <source>Duplicate: </source>
        <translation>Duplikat: </translation>
    </message>
    <message>
        <source>Refused: </source>
        <translation>Abgelehnt: </translation>
    </message>
    <message>
        <source>Loading: %1. Refused: %2.</source>
        <translation>Geladen: %1. Abgelehnt: %2.</translation>
    </message>
    <message>
        <source>conflicts with %1</source>
        <translation>steht im Konflikt mit %1</translation>
    </message>
    <message>
        <source>requires %1</source>
        <translation>benötigt %1</translation>
    </message>
    <message>
        <source>uses %1</source>
        <translation>nutzt %1</translation>
    </message>
    <message>
        <source>What it declares</source>
        <translation>Was er deklariert</translation>
    </message>
    <message>
        <source>Who needs it</source>
        <translation>Wer ihn braucht</translation>
    </message>
    <message>
        <source>Explain one mod: why it loads or not, what it needs, and who needs it.</source>
        <translation>Einen Mod erklären: warum er geladen wird oder nicht, was er braucht und wer ihn braucht.</translation>
    </message>
    <message>
        <source>Say which mods load, in what order, and why the others do not.</source>
        <translation>Zeigen, welche Mods in welcher Reihenfolge geladen werden und warum die übrigen nicht.</translation>
    </message>
    <message>
        <source>Cannot write the output: %1.</source>
        <translation>Die Ausgabe kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>How many frames to run (default 60; with --watch, until interrupted).</source>
        <translation>Wie viele Frames ausgeführt werden (Standard: 60; mit --watch bis zum Abbruch).</translation>
    </message>
    <message>
        <source>Leave out the records of events and calls.</source>
        <translation>Die Einträge zu Ereignissen und Aufrufen weglassen.</translation>
    </message>
    <message>
        <source>Run in real time, and reload mods as their files change.</source>
        <translation>In Echtzeit ausführen und Mods neu laden, wenn sich ihre Dateien ändern.</translation>
    </message>
    <message>
        <source>Advance only on commands from standard input, one JSON object a line.</source>
        <translation>Nur auf Befehle von der Standardeingabe hin fortschreiten, ein JSON-Objekt pro Zeile.</translation>
    </message>
    <message>
        <source>Run the mods, and show what they print, publish and call.</source>
        <translation>Die Mods ausführen und zeigen, was sie ausgeben, veröffentlichen und aufrufen.</translation>
    </message>
    <message>
        <source>The simulated seconds of a frame (default 1/60).</source>
        <translation>Die simulierten Sekunden eines Frames (Standard: 1/60).</translation>
    </message>
    <message>
        <source>Seed each mod&apos;s math.random (default 0).</source>
        <translation>Startwert für math.random jedes Mods (Standard: 0).</translation>
    </message>
    <message>
        <source>Run native libraries, which are not confined.</source>
        <translation>Native Bibliotheken ausführen; sie sind nicht abgeschottet.</translation>
    </message>
    <message>
        <source>Stop a mod whose callback takes longer (default 2).</source>
        <translation>Einen Mod stoppen, dessen Callback länger dauert (Standard: 2).</translation>
    </message>
    <message>
        <source>End the run when a callback cannot be interrupted for so long (default 10).</source>
        <translation>Den Lauf beenden, wenn sich ein Callback so lange nicht unterbrechen lässt (Standard: 10).</translation>
    </message>
    <message>
        <source>Stop the mod that holds the most when scripts take more (default 1024).</source>
        <translation>Den Mod mit dem größten Anteil stoppen, wenn die Skripte mehr Speicher belegen (Standard: 1024).</translation>
    </message>
    <message>
        <source>How many events may wait (default 1000000).</source>
        <translation>Wie viele Ereignisse warten dürfen (Standard: 1000000).</translation>
    </message>
    <message>
        <source>How deep a value may be (default 128).</source>
        <translation>Wie tief ein Wert verschachtelt sein darf (Standard: 128).</translation>
    </message>
    <message>
        <source>How large a value may be (default 16).</source>
        <translation>Wie groß ein Wert sein darf (Standard: 16).</translation>
    </message>
    <message>
        <source>No test matches --mod and --name.</source>
        <translation>Kein Test passt zu --mod und --name.</translation>
    </message>
    <message>
        <source>There are no tests. A mod keeps them in Tests/*.lua.</source>
        <translation>Es gibt keine Tests. Ein Mod legt sie in Tests/*.lua ab.</translation>
    </message>
    <message>
        <source>Passed: %1. Failed: %2.</source>
        <translation>Bestanden: %1. Fehlgeschlagen: %2.</translation>
    </message>
    <message>
        <source>Test only this mod.</source>
        <translation>Nur diesen Mod testen.</translation>
    </message>
    <message>
        <source>Run each mod&apos;s tests, and the tests of the contracts that it provides.</source>
        <translation>Die Tests jedes Mods und die Tests der von ihm angebotenen Verträge ausführen.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n change(s) can be undone.</source>
        <translation>
            <numerusform>Nur %n Änderung kann rückgängig gemacht werden.</numerusform>
            <numerusform>Nur %n Änderungen können rückgängig gemacht werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Forgot: %1</source>
        <translation>Vergessen: %1</translation>
    </message>
    <message>
        <source>Undid: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Cannot undo &quot;%1&quot;. %2
`mortise undo --forget` drops it from the history and leaves the files as they are.</source>
        <translation>„%1“ kann nicht rückgängig gemacht werden. %2
`mortise undo --forget` streicht den Schritt aus dem Verlauf und lässt die Dateien, wie sie sind.</translation>
    </message>
    <message>
        <source>Take back the last change that Mortise made.</source>
        <translation>Die letzte Änderung von Mortise rückgängig machen.</translation>
    </message>
    <message>
        <source>Show what can be undone, newest first.</source>
        <translation>Zeigen, was sich rückgängig machen lässt, das Neueste zuerst.</translation>
    </message>
    <message>
        <source>How many changes to take back.</source>
        <translation>Wie viele Änderungen rückgängig gemacht werden.</translation>
    </message>
    <message>
        <source>Drop the change from the history, and leave the files as they are.</source>
        <translation>Die Änderung aus dem Verlauf streichen und die Dateien lassen, wie sie sind.</translation>
    </message>
    <message>
        <source>--prefer takes SERVICE=MOD, not &apos;%1&apos;.</source>
        <translation>--prefer erwartet SERVICE=MOD, nicht „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not provide &apos;%2&apos;.</source>
        <translation>„%1“ bietet „%2“ nicht an.</translation>
    </message>
    <message>
        <source>Add a read-only library folder, such as the game&apos;s own mods.</source>
        <translation>Einen schreibgeschützten Bibliotheksordner hinzufügen, etwa die Mods des Spiels.</translation>
    </message>
    <message>
        <source>Use this profile instead of the active one.</source>
        <translation>Dieses Profil statt des aktiven verwenden.</translation>
    </message>
    <message>
        <source>Leave a mod out, this time only.</source>
        <translation>Einen Mod weglassen, nur dieses Mal.</translation>
    </message>
    <message>
        <source>Bind a service to one of its providers, this time only.</source>
        <translation>Einen Dienst an einen seiner Anbieter binden, nur dieses Mal.</translation>
    </message>
    <message>
        <source>This is trial %1 of a search for a faulty mod, which `mortise bisect cancel` ends.</source>
        <translation>Dies ist Versuch %1 einer Suche nach einem fehlerhaften Mod; `mortise bisect cancel` beendet sie.</translation>
    </message>
    <message>
        <source>Mortise checks, runs and manages mods.</source>
        <translation>Mortise prüft und verwaltet Mods und führt sie aus.</translation>
    </message>
    <message>
        <source>Usage: mortise COMMAND [OPTIONS]</source>
        <translation>Aufruf: mortise BEFEHL [OPTIONEN]</translation>
    </message>
    <message>
        <source>&apos;mortise COMMAND --help&apos; lists a command&apos;s options, and --version gives the version.</source>
        <translation>„mortise BEFEHL --help“ listet die Optionen eines Befehls auf, --version nennt die Version.</translation>
    </message>
    <message>
        <source>Exit status: 0 fine, 1 the mods have errors or the request was refused, 2 bad usage.</source>
        <translation>Exit-Status: 0 in Ordnung, 1 die Mods haben Fehler oder die Anfrage wurde abgelehnt, 2 falscher Aufruf.</translation>
    </message>
    <message>
        <source>Usage: mortise %1 [OPTIONS]</source>
        <translation>Aufruf: mortise %1 [OPTIONEN]</translation>
    </message>
    <message>
        <source>There is no command &apos;%1&apos;.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>&apos;mortise --help&apos; lists them.</source>
        <translation>„mortise --help“ listet die Befehle auf.</translation>
    </message>
    <message>
        <source>Write Annotations for Other Editors</source>
        <translation>Annotationen für andere Editoren schreiben</translation>
    </message>
    <message>
        <source>Console output</source>
        <translation>Konsolenausgabe</translation>
    </message>
    <message>
        <source>Answers appear here. What a command sets off is in the event log.</source>
        <translation>Hier erscheinen die Antworten. Was ein Befehl auslöst, steht im Ereignisprotokoll.</translation>
    </message>
    <message>
        <source>Evaluate Lua</source>
        <translation>Lua auswerten</translation>
    </message>
    <message>
        <source>Call a Service</source>
        <translation>Dienst aufrufen</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Veröffentlichen</translation>
    </message>
    <message>
        <source>Play a Scene</source>
        <translation>Szene abspielen</translation>
    </message>
    <message>
        <source>Clear the console</source>
        <translation>Konsole leeren</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>done</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>Any further prints are in the event log.</source>
        <translation>Weitere Ausgaben stehen im Ereignisprotokoll.</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>Konsole</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a value of type %2.</source>
        <translation>„%1“ braucht einen Wert vom Typ %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes %2, written as JSON. %3</source>
        <translation>„%1“ erwartet %2, geschrieben als JSON. %3</translation>
    </message>
    <message>
        <source>None in this run</source>
        <translation>Keine in diesem Lauf</translation>
    </message>
    <message>
        <source>There is nothing to choose in this run.</source>
        <translation>In diesem Lauf steht nichts zur Auswahl.</translation>
    </message>
    <message>
        <source>Mod to evaluate in</source>
        <translation>Mod, in dem ausgewertet wird</translation>
    </message>
    <message>
        <source>Lua code</source>
        <translation>Lua-Code</translation>
    </message>
    <message>
        <source>An expression or a statement, among this mod&apos;s globals</source>
        <translation>Ein Ausdruck oder eine Anweisung, mit den globalen Variablen dieses Mods</translation>
    </message>
    <message>
        <source>Type some Lua first.</source>
        <translation>Geben Sie zuerst Lua-Code ein.</translation>
    </message>
    <message>
        <source>Function to call</source>
        <translation>Aufzurufende Funktion</translation>
    </message>
    <message>
        <source>call</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Topic to publish</source>
        <translation>Thema, zu dem veröffentlicht wird</translation>
    </message>
    <message>
        <source>publish</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Retained</source>
        <translation>Vorgehalten</translation>
    </message>
    <message>
        <source>Scene to play</source>
        <translation>Abzuspielende Szene</translation>
    </message>
    <message>
        <source>play</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Does not load.</source>
        <translation>Wird nicht geladen.</translation>
    </message>
    <message>
        <source>Loads, %1 of %2.</source>
        <translation>Lädt an Position %1 von %2.</translation>
    </message>
    <message>
        <source>Provides</source>
        <translation>Bietet an</translation>
    </message>
    <message>
        <source>bound</source>
        <translation>gebunden</translation>
    </message>
    <message>
        <source>not available</source>
        <translation>nicht verfügbar</translation>
    </message>
    <message>
        <source>Needed by</source>
        <translation>Gebraucht von</translation>
    </message>
    <message>
        <source>can use %1</source>
        <translation>kann %1 nutzen</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>%1 mod</source>
        <translation>%1-Mod</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>is the root cause</source>
        <translation>ist die eigentliche Ursache</translation>
    </message>
    <message>
        <source>It is not running: %1</source>
        <translation>Er läuft nicht: %1</translation>
    </message>
    <message>
        <source>Requires</source>
        <translation>Benötigt</translation>
    </message>
    <message>
        <source>Can use</source>
        <translation>Kann nutzen</translation>
    </message>
    <message>
        <source>Conflicts with</source>
        <translation>Im Konflikt mit</translation>
    </message>
    <message>
        <source>Publishes</source>
        <translation>Veröffentlicht</translation>
    </message>
    <message>
        <source>Subscribes to</source>
        <translation>Abonniert</translation>
    </message>
    <message>
        <source>Select a mod, service or topic to see what it needs and who needs it.</source>
        <translation>Wählen Sie einen Mod, einen Dienst oder ein Thema, um die Abhängigkeiten in beide Richtungen zu sehen.</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>Dienste</translation>
    </message>
    <message numerus="yes">
        <source>from %1, over %n rival(s)</source>
        <translation>
            <numerusform>von %1, vor %n Konkurrenten</numerusform>
            <numerusform>von %1, vor %n Konkurrenten</numerusform>
        </translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>Deprecated. %1</source>
        <translation>Veraltet. %1</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>Service · version %1</source>
        <translation>Dienst · Version %1</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>No mod that loads provides it.</source>
        <translation>Kein geladener Mod bietet ihn an.</translation>
    </message>
    <message>
        <source>Provided by</source>
        <translation>Angeboten von</translation>
    </message>
    <message>
        <source>loads, but is not bound</source>
        <translation>lädt, ist aber nicht gebunden</translation>
    </message>
    <message>
        <source>does not load</source>
        <translation>wird nicht geladen</translation>
    </message>
    <message>
        <source>requires it</source>
        <translation>benötigt ihn</translation>
    </message>
    <message>
        <source>can use it</source>
        <translation>kann ihn nutzen</translation>
    </message>
    <message>
        <source>Called by</source>
        <translation>Aufgerufen von</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Declared by</source>
        <translation>Deklariert von</translation>
    </message>
    <message>
        <source>Carries</source>
        <translation>Nutzdaten</translation>
    </message>
    <message>
        <source>No mod&apos;s code spells out this name.</source>
        <translation>Dieser Name steht in keinem Mod wörtlich im Code.</translation>
    </message>
    <message>
        <source>Published by</source>
        <translation>Veröffentlicht von</translation>
    </message>
    <message>
        <source>Subscribers</source>
        <translation>Abonnenten</translation>
    </message>
    <message>
        <source>Mod</source>
        <translation>Mod</translation>
    </message>
    <message>
        <source>It is in neither this folder nor its libraries.</source>
        <translation>Er ist weder in diesem Ordner noch in dessen Bibliotheken.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiterer Eintrag</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>No file is open</source>
        <translation>Keine Datei geöffnet</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>The image could not be made.</source>
        <translation>Das Bild konnte nicht erzeugt werden.</translation>
    </message>
    <message>
        <source>&amp;Services</source>
        <translation>&amp;Dienste</translation>
    </message>
    <message>
        <source>&amp;Events</source>
        <translation>&amp;Ereignisse</translation>
    </message>
    <message>
        <source>&amp;Conflicts</source>
        <translation>&amp;Konflikte</translation>
    </message>
    <message>
        <source>Fold &amp;Hubs into Badges</source>
        <translation>&amp;Hubs als Plaketten zeigen</translation>
    </message>
    <message>
        <source>Collapse &amp;Packs</source>
        <translation>&amp;Pakete einklappen</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Alle</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>&amp;Keine</translation>
    </message>
    <message>
        <source>Focus the Graph on It</source>
        <translation>Im Graphen fokussieren</translation>
    </message>
    <message>
        <source>Show the Path from %1</source>
        <translation>Pfad von %1 zeigen</translation>
    </message>
    <message>
        <source>Collapse %1 in the Graph</source>
        <translation>%1 im Graphen einklappen</translation>
    </message>
    <message>
        <source>Declaration</source>
        <translation>Deklaration</translation>
    </message>
    <message>
        <source>Open the Pack</source>
        <translation>Paket öffnen</translation>
    </message>
    <message>
        <source>Export the Graph</source>
        <translation>Graphen exportieren</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>Graphviz file (*.dot)</source>
        <translation>Graphviz-Datei (*.dot)</translation>
    </message>
    <message>
        <source>Exporting the graph</source>
        <translation>Graph wird exportiert</translation>
    </message>
    <message>
        <source>The graph is saved as %1.</source>
        <translation>Der Graph wurde als %1 gespeichert.</translation>
    </message>
    <message>
        <source>No path from %1 to %2</source>
        <translation>Kein Pfad von %1 nach %2</translation>
    </message>
    <message>
        <source>Path from %1 to %2</source>
        <translation>Pfad von %1 nach %2</translation>
    </message>
    <message>
        <source>Around %1</source>
        <translation>Rund um %1</translation>
    </message>
    <message>
        <source>Inside %1</source>
        <translation>Innerhalb von %1</translation>
    </message>
    <message>
        <source>Around the problems</source>
        <translation>Rund um die Probleme</translation>
    </message>
    <message>
        <source>Around the busiest node</source>
        <translation>Rund um den meistverbundenen Knoten</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Graph view</source>
        <translation>Graphansicht</translation>
    </message>
    <message>
        <source>Find in the Graph…</source>
        <translation>Im Graphen suchen…</translation>
    </message>
    <message>
        <source>Focus the Graph on the Selection</source>
        <translation>Auswahl im Graphen fokussieren</translation>
    </message>
    <message>
        <source>Find a Path from the Selection…</source>
        <translation>Pfad von der Auswahl aus suchen…</translation>
    </message>
    <message>
        <source>Graph Overview</source>
        <translation>Graphübersicht</translation>
    </message>
    <message>
        <source>Previous Graph View</source>
        <translation>Vorherige Graphansicht</translation>
    </message>
    <message>
        <source>Export the Graph…</source>
        <translation>Graphen exportieren…</translation>
    </message>
    <message>
        <source>Find a node</source>
        <translation>Knoten suchen</translation>
    </message>
    <message>
        <source>Path to…</source>
        <translation>Pfad nach…</translation>
    </message>
    <message>
        <source>Show them all</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Depth </source>
        <translation>Tiefe </translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>How many edges to follow from the focus</source>
        <translation>Wie viele Kanten vom Fokus aus verfolgt werden</translation>
    </message>
    <message>
        <source>Layers, hubs and packs</source>
        <translation>Ebenen, Hubs und Pakete</translation>
    </message>
    <message numerus="yes">
        <source>+%Ln more</source>
        <translation>
            <numerusform>+%Ln weiterer</numerusform>
            <numerusform>+%Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing to draw</source>
        <translation>Nichts zu zeichnen</translation>
    </message>
    <message>
        <source>Mods and what joins them appear here.</source>
        <translation>Hier erscheinen die Mods und was sie verbindet.</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Laying out the graph</source>
        <translation>Graph wird angeordnet</translation>
    </message>
    <message>
        <source>Matching nodes</source>
        <translation>Passende Knoten</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Keine Treffer</translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation>Zeilen filtern</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Stopped: %1</source>
        <translation>Gestoppt: %1</translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>Abgelehnt: %1</translation>
    </message>
    <message>
        <source>Select a system to see the state of its hooks.</source>
        <translation>Wählen Sie ein System, um den Zustand seiner Hooks zu sehen.</translation>
    </message>
    <message>
        <source>Last error</source>
        <translation>Letzter Fehler</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>It holds no hook state.</source>
        <translation>Es hat keinen Hook-Zustand.</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Retained value</source>
        <translation>Vorgehaltener Wert</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>No mod has published or subscribed yet.</source>
        <translation>Noch hat kein Mod etwas veröffentlicht oder abonniert.</translation>
    </message>
    <message>
        <source>No mod provides a service.</source>
        <translation>Kein Mod bietet einen Dienst an.</translation>
    </message>
    <message>
        <source>Bus</source>
        <translation>Bus</translation>
    </message>
    <message>
        <source>A run&apos;s topics, retained values and services appear here.</source>
        <translation>Hier erscheinen die Themen, vorgehaltenen Werte und Dienste eines Laufs.</translation>
    </message>
    <message>
        <source>System list</source>
        <translation>Liste der Systeme</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Last 60 steps</source>
        <translation>Letzte 60 Schritte</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hooks</source>
        <translation>Hooks</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>No mod has scheduled a system. One does so with loop:scheduleSystem.</source>
        <translation>Kein Mod hat ein System eingeplant. Das geschieht mit loop:scheduleSystem.</translation>
    </message>
    <message>
        <source>Hook state</source>
        <translation>Hook-Zustand</translation>
    </message>
    <message>
        <source>Systems</source>
        <translation>Systeme</translation>
    </message>
    <message>
        <source>A run&apos;s systems appear here, with their timings and hook state.</source>
        <translation>Hier erscheinen die Systeme eines Laufs mit ihren Zeiten und ihrem Hook-Zustand.</translation>
    </message>
    <message>
        <source>Untick a system to pause it.</source>
        <translation>Entfernen Sie das Häkchen, um ein System zu pausieren.</translation>
    </message>
    <message>
        <source>Mod costs</source>
        <translation>Rechenzeit der Mods</translation>
    </message>
    <message>
        <source>Share of the frame</source>
        <translation>Anteil am Frame</translation>
    </message>
    <message>
        <source>Mean a frame</source>
        <translation>Mittel je Frame</translation>
    </message>
    <message>
        <source>Worst frame</source>
        <translation>Längster Frame</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>Rechenzeit</translation>
    </message>
    <message>
        <source>Each running mod&apos;s state and cost appear here.</source>
        <translation>Hier erscheinen Zustand und Rechenzeit jedes laufenden Mods.</translation>
    </message>
    <message>
        <source>&amp;Hot Reload</source>
        <translation>&amp;Hot Reload</translation>
    </message>
    <message>
        <source>Run the selected mod&apos;s files again, and keep its state</source>
        <translation>Dateien des ausgewählten Mods erneut ausführen und seinen Zustand behalten</translation>
    </message>
    <message>
        <source>Col&amp;d Reload</source>
        <translation>&amp;Cold Reload</translation>
    </message>
    <message>
        <source>Unload the selected mod, forget its state and start it anew</source>
        <translation>Ausgewählten Mod entladen, seinen Zustand verwerfen und ihn neu starten</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Nothing matches the filter.</source>
        <translation>Nichts passt zum Filter.</translation>
    </message>
    <message>
        <source>%1… [cut from %2]</source>
        <translation>%1… [gekürzt von %2]</translation>
    </message>
    <message>
        <source>[a value of %1, cut from the log]</source>
        <translation>[ein Wert von %1, im Protokoll ausgelassen]</translation>
    </message>
    <message>
        <source>Older records were dropped before this log was saved: %1</source>
        <translation>Vor dem Speichern dieses Protokolls wurden ältere Einträge verworfen: %1</translation>
    </message>
    <message>
        <source>The log was not saved.</source>
        <translation>Das Protokoll wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is over %2, the most that a log may be.</source>
        <translation>„%1“ überschreitet %2, die Höchstgröße eines Protokolls.</translation>
    </message>
    <message>
        <source>Filter records</source>
        <translation>Einträge filtern</translation>
    </message>
    <message>
        <source>Filter by mod</source>
        <translation>Nach Mod filtern</translation>
    </message>
    <message>
        <source>All mods</source>
        <translation>Alle Mods</translation>
    </message>
    <message>
        <source>Filter by topic or call</source>
        <translation>Nach Thema oder Aufruf filtern</translation>
    </message>
    <message>
        <source>All topics</source>
        <translation>Alle Themen</translation>
    </message>
    <message>
        <source>Filter by kind</source>
        <translation>Nach Art filtern</translation>
    </message>
    <message>
        <source>Prints</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Published Events</source>
        <translation>Veröffentlichte Ereignisse</translation>
    </message>
    <message>
        <source>Deliveries</source>
        <translation>Zustellungen</translation>
    </message>
    <message>
        <source>Starts and Reloads</source>
        <translation>Starts und Reloads</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Alle Arten</translation>
    </message>
    <message numerus="yes">
        <source>%n kind(s)</source>
        <translation>
            <numerusform>%n Art</numerusform>
            <numerusform>%n Arten</numerusform>
        </translation>
    </message>
    <message>
        <source>start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>reload</source>
        <translation>Reload</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>print</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>deliver</source>
        <translation>Zustellung</translation>
    </message>
    <message>
        <source>reply</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>started</source>
        <translation>gestartet</translation>
    </message>
    <message>
        <source>reloaded</source>
        <translation>neu geladen</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>Event logs (*.jsonl);;All files (*)</source>
        <translation>Ereignisprotokolle (*.jsonl);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Back to the run</source>
        <translation>Zurück zum Lauf</translation>
    </message>
    <message>
        <source>Follow the newest records</source>
        <translation>Den neuesten Einträgen folgen</translation>
    </message>
    <message>
        <source>&amp;Clear the Log</source>
        <translation>Protokoll &amp;leeren</translation>
    </message>
    <message>
        <source>Save the &amp;Log…</source>
        <translation>Protokoll sp&amp;eichern…</translation>
    </message>
    <message>
        <source>&amp;Open a Log…</source>
        <translation>Protokoll &amp;öffnen…</translation>
    </message>
    <message>
        <source>Open a Log</source>
        <translation>Protokoll öffnen</translation>
    </message>
    <message>
        <source>Save the Log</source>
        <translation>Protokoll speichern</translation>
    </message>
    <message>
        <source>Saving the log</source>
        <translation>Protokoll wird gespeichert</translation>
    </message>
    <message>
        <source>The log is saved as %1.</source>
        <translation>Das Protokoll wurde als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Reading the log</source>
        <translation>Protokoll wird gelesen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation>
            <numerusform>%Ln Eintrag</numerusform>
            <numerusform>%Ln Einträge</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 dropped</source>
        <translation>%1 verworfen</translation>
    </message>
    <message>
        <source>%1 cut</source>
        <translation>%1 gekürzt</translation>
    </message>
    <message>
        <source>The log is capped in size.
Oldest events and calls dropped: %1
Oldest prints and errors dropped: %2
Records with a large part cut: %3</source>
        <translation>Die Größe des Protokolls ist begrenzt.
Verworfene älteste Ereignisse und Aufrufe: %1
Verworfene älteste Ausgaben und Fehler: %2
Einträge, in denen ein großer Teil gekürzt wurde: %3</translation>
    </message>
    <message>
        <source>No record matches</source>
        <translation>Kein Eintrag passt</translation>
    </message>
    <message>
        <source>Change the filter to see more.</source>
        <translation>Ändern Sie den Filter, um mehr zu sehen.</translation>
    </message>
    <message>
        <source>No records</source>
        <translation>Keine Einträge</translation>
    </message>
    <message>
        <source>Every print, event and call of a run appears here.</source>
        <translation>Hier erscheinen alle Ausgaben, Ereignisse und Aufrufe eines Laufs.</translation>
    </message>
    <message>
        <source>Event Log</source>
        <translation>Ereignisprotokoll</translation>
    </message>
    <message>
        <source>Show in the Event Log</source>
        <translation>Im Ereignisprotokoll zeigen</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Record details</source>
        <translation>Details des Eintrags</translation>
    </message>
    <message>
        <source>Show the source</source>
        <translation>Quelltext zeigen</translation>
    </message>
    <message>
        <source>Close the record</source>
        <translation>Eintrag schließen</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Traceback</source>
        <translation>Traceback</translation>
    </message>
    <message>
        <source>Caused by, nearest first</source>
        <translation>Ursachen, die unmittelbare zuerst</translation>
    </message>
    <message>
        <source>no longer in the log</source>
        <translation>nicht mehr im Protokoll</translation>
    </message>
    <message>
        <source>and further back</source>
        <translation>und weiter zurück</translation>
    </message>
    <message>
        <source>console</source>
        <translation>Konsole</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Answered by</source>
        <translation>Beantwortet von</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Where Does the Game Keep Its Mods, or Its List of Them?</source>
        <translation>Wo liegen die Mods des Spiels oder seine Mod-Liste?</translation>
    </message>
    <message>
        <source>Apply the profile to the game</source>
        <translation>Profil auf das Spiel anwenden</translation>
    </message>
    <message>
        <source>The game&apos;s files: %1</source>
        <translation>Dateien des Spiels: %1</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Applying the profile changes it like this:</source>
        <translation>Das Anwenden des Profils ändert Folgendes:</translation>
    </message>
    <message>
        <source>Apply Anyway</source>
        <translation>Trotzdem anwenden</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Comparing with the game&apos;s files</source>
        <translation>Vergleich mit den Dateien des Spiels läuft</translation>
    </message>
    <message>
        <source>The Fault Shows</source>
        <translation>Fehler tritt auf</translation>
    </message>
    <message>
        <source>It Works</source>
        <translation>Es funktioniert</translation>
    </message>
    <message>
        <source>Cancel the Search</source>
        <translation>Suche abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>Trial %1 has %n mod(s) enabled, with about %2 more to go.</source>
        <translation>
            <numerusform>In Versuch %1 ist %n Mod aktiviert. Verbleibende Versuche: etwa %2.</numerusform>
            <numerusform>In Versuch %1 sind %n Mods aktiviert. Verbleibende Versuche: etwa %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try it now. Does the fault show?</source>
        <translation>Probieren Sie es jetzt aus. Tritt der Fehler auf?</translation>
    </message>
    <message>
        <source>Find the mod that causes a fault</source>
        <translation>Den Mod finden, der einen Fehler verursacht</translation>
    </message>
    <message>
        <source>Mortise tries halves of your mods, each with all that it requires, until the culprit is left. Your profile is not changed, and you can cancel at any time.</source>
        <translation>Mortise probiert jeweils die Hälfte Ihrer Mods samt allem, was sie benötigen, bis der Verursacher übrig bleibt. Ihr Profil bleibt unverändert, und Sie können jederzeit abbrechen.</translation>
    </message>
    <message>
        <source>I try each set myself</source>
        <translation>Ich probiere jede Auswahl selbst aus</translation>
    </message>
    <message>
        <source>Run the mods here, and look for one that stops or fails</source>
        <translation>Mods hier ausführen und nach einem suchen, der stoppt oder fehlschlägt</translation>
    </message>
    <message>
        <source>Run a command, which exits with 0 when all is well:</source>
        <translation>Einen Befehl ausführen, der mit 0 endet, wenn alles in Ordnung ist:</translation>
    </message>
    <message>
        <source>Apply each set to the game (apply the profile once first)</source>
        <translation>Jede Auswahl auf das Spiel anwenden (zuvor einmal das Profil anwenden)</translation>
    </message>
    <message>
        <source>Apply each set to %1</source>
        <translation>Jede Auswahl auf %1 anwenden</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>There was no command to run.</source>
        <translation>Es wurde kein Befehl angegeben.</translation>
    </message>
    <message>
        <source>Begin</source>
        <translation>Beginnen</translation>
    </message>
    <message>
        <source>The game has changed its list. Apply the profile first, to see how.</source>
        <translation>Das Spiel hat seine Liste geändert. Wenden Sie zuerst das Profil an, um die Änderungen zu sehen.</translation>
    </message>
    <message>
        <source>Trying the mods</source>
        <translation>Mods werden ausprobiert</translation>
    </message>
    <message>
        <source>Disable %1</source>
        <translation>%1 deaktivieren</translation>
    </message>
    <message>
        <source>Choose a Provider</source>
        <translation>Anbieter wählen</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>Anbieter</translation>
    </message>
    <message>
        <source>Comparing the providers</source>
        <translation>Anbieter werden verglichen</translation>
    </message>
    <message>
        <source>Search mods</source>
        <translation>Mods suchen</translation>
    </message>
    <message>
        <source>Installed mods</source>
        <translation>Installierte Mods</translation>
    </message>
    <message>
        <source>Fix My Setup…</source>
        <translation>Mod-Auswahl reparieren…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Which mods to show</source>
        <translation>Welche Mods gezeigt werden</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Deaktiviert</translation>
    </message>
    <message>
        <source>Cannot load</source>
        <translation>Nicht ladbar</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Reading the folder…</source>
        <translation>Ordner wird gelesen…</translation>
    </message>
    <message>
        <source>No mod matches</source>
        <translation>Kein Mod passt</translation>
    </message>
    <message>
        <source>No mods yet</source>
        <translation>Noch keine Mods</translation>
    </message>
    <message>
        <source>Drop a zip, 7z or tar file here, or a mod&apos;s folder.</source>
        <translation>Ziehen Sie eine zip-, 7z- oder tar-Datei oder den Ordner eines Mods hierher.</translation>
    </message>
    <message numerus="yes">
        <source>%n mod(s) cannot load: %1.</source>
        <translation>
            <numerusform>%n Mod kann nicht geladen werden: %1.</numerusform>
            <numerusform>%n Mods können nicht geladen werden: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Several mods provide “%1”. Until you choose, %2 is used.</source>
        <translation>Mehrere Mods bieten „%1“ an. Bis Sie wählen, wird %2 verwendet.</translation>
    </message>
    <message numerus="yes">
        <source>%n mod(s) selected</source>
        <translation>
            <numerusform>%n Mod ausgewählt</numerusform>
            <numerusform>%n Mods ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Why is this here? %1</source>
        <translation>Warum ist er hier? %1</translation>
    </message>
    <message>
        <source>Who needs this? %1</source>
        <translation>Wer braucht ihn? %1</translation>
    </message>
    <message>
        <source>Manage</source>
        <translation>Verwalten</translation>
    </message>
    <message>
        <source>There is no longer a mod in %1.</source>
        <translation>In %1 liegt kein Mod mehr.</translation>
    </message>
    <message>
        <source>Making a plan</source>
        <translation>Plan wird erstellt</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>Wird entpackt</translation>
    </message>
    <message>
        <source>No enabled mod needs %1 now.</source>
        <translation>Kein aktivierter Mod braucht derzeit %1.</translation>
    </message>
    <message>
        <source>Choose the Provider of %1…</source>
        <translation>Anbieter von %1 wählen…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Why Is This Here?</source>
        <translation>Warum ist er hier?</translation>
    </message>
    <message>
        <source>Who Needs This?</source>
        <translation>Wer braucht ihn?</translation>
    </message>
    <message>
        <source>&amp;Choose a Provider…</source>
        <translation>Anbieter &amp;wählen…</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n weiterer Eintrag.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Install from Archives…</source>
        <translation>Aus Archiven &amp;installieren…</translation>
    </message>
    <message>
        <source>Install Mods</source>
        <translation>Mods installieren</translation>
    </message>
    <message>
        <source>Archives (%1)</source>
        <translation>Archive (%1)</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>Install from a F&amp;older…</source>
        <translation>Aus &amp;Ordner installieren…</translation>
    </message>
    <message>
        <source>&amp;Fix My Setup…</source>
        <translation>Mod-Auswahl &amp;reparieren…</translation>
    </message>
    <message>
        <source>Clear &amp;Leftover Dependencies…</source>
        <translation>&amp;Verwaiste Abhängigkeiten aufräumen…</translation>
    </message>
    <message>
        <source>Find a Faulty &amp;Mod…</source>
        <translation>Fehlerhaften &amp;Mod finden…</translation>
    </message>
    <message>
        <source>&amp;Apply to the Game…</source>
        <translation>Auf das Spiel &amp;anwenden…</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Several mods provide “%1”. This plan uses %2.</source>
        <translation>Mehrere Mods bieten „%1“ an. Dieser Plan verwendet %2.</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>Go Ahead</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>Mortise</source>
        <translation>Mortise</translation>
    </message>
    <message>
        <source>What will change</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The profile&apos;s name:</source>
        <translation>Name des Profils:</translation>
    </message>
    <message>
        <source>Where the profiles differ</source>
        <translation>Unterschiede der Profile</translation>
    </message>
    <message>
        <source>Profiles (*.json)</source>
        <translation>Profile (*.json)</translation>
    </message>
    <message>
        <source>Import a Profile</source>
        <translation>Profil importieren</translation>
    </message>
    <message>
        <source>Export the Profile</source>
        <translation>Profil exportieren</translation>
    </message>
    <message>
        <source>The profile is saved as %1.</source>
        <translation>Das Profil wurde als %1 gespeichert.</translation>
    </message>
    <message>
        <source>&amp;New, with Nothing Enabled…</source>
        <translation>&amp;Neu, ohne aktivierte Mods…</translation>
    </message>
    <message>
        <source>New Profile</source>
        <translation>Neues Profil</translation>
    </message>
    <message>
        <source>&amp;Copy…</source>
        <translation>&amp;Kopieren…</translation>
    </message>
    <message>
        <source>Copy the Profile</source>
        <translation>Profil kopieren</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>Rename the Profile</source>
        <translation>Profil umbenennen</translation>
    </message>
    <message>
        <source>Compare &amp;With</source>
        <translation>&amp;Vergleichen mit</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Profile</source>
        <translation>&amp;Profil</translation>
    </message>
    <message>
        <source>The active profile</source>
        <translation>Das aktive Profil</translation>
    </message>
    <message>
        <source>Filter mods</source>
        <translation>Mods filtern</translation>
    </message>
    <message>
        <source>Mod list</source>
        <translation>Mod-Liste</translation>
    </message>
    <message>
        <source>Choose which mods are listed</source>
        <translation>Wählen, welche Mods aufgelistet werden</translation>
    </message>
    <message>
        <source>All, by Name</source>
        <translation>Alle, nach Name</translation>
    </message>
    <message>
        <source>In Load Order</source>
        <translation>In Ladereihenfolge</translation>
    </message>
    <message>
        <source>With Problems</source>
        <translation>Mit Problemen</translation>
    </message>
    <message>
        <source>Not Loading</source>
        <translation>Nicht geladen</translation>
    </message>
    <message>
        <source>No mods here</source>
        <translation>Hier gibt es keine Mods</translation>
    </message>
    <message>
        <source>Show in the Graph</source>
        <translation>Im Graphen zeigen</translation>
    </message>
    <message>
        <source>Show the Source</source>
        <translation>Quelltext zeigen</translation>
    </message>
    <message>
        <source>Open Its Folder</source>
        <translation>Ordner des Mods öffnen</translation>
    </message>
    <message>
        <source>Copy the Name</source>
        <translation>Namen kopieren</translation>
    </message>
    <message numerus="yes">
        <source>%n mod(s) load</source>
        <translation>
            <numerusform>%n Mod lädt</numerusform>
            <numerusform>%n Mods laden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n service(s)</source>
        <translation>
            <numerusform>%n Dienst</numerusform>
            <numerusform>%n Dienste</numerusform>
        </translation>
    </message>
    <message>
        <source>Mods</source>
        <translation>Mods</translation>
    </message>
    <message>
        <source>Stands in for the game&apos;s own</source>
        <translation>Vertritt den Mod des Spiels</translation>
    </message>
    <message>
        <source>Provides %1</source>
        <translation>Bietet %1 an</translation>
    </message>
    <message>
        <source>Spare provider of %1</source>
        <translation>Reserveanbieter von %1</translation>
    </message>
    <message>
        <source>Loads from a library</source>
        <translation>Lädt aus einer Bibliothek</translation>
    </message>
    <message>
        <source>Loads</source>
        <translation>Lädt</translation>
    </message>
    <message>
        <source>Refused: broken manifest</source>
        <translation>Abgelehnt: Manifest fehlerhaft</translation>
    </message>
    <message>
        <source>Refused: broken contract</source>
        <translation>Abgelehnt: Vertrag fehlerhaft</translation>
    </message>
    <message>
        <source>Refused: missing contract</source>
        <translation>Abgelehnt: Vertrag fehlt</translation>
    </message>
    <message>
        <source>Refused: in a cycle</source>
        <translation>Abgelehnt: Teil eines Zyklus</translation>
    </message>
    <message>
        <source>Refused: conflicts with %1</source>
        <translation>Abgelehnt: Konflikt mit %1</translation>
    </message>
    <message>
        <source>Refused: needs %1</source>
        <translation>Abgelehnt: braucht %1</translation>
    </message>
    <message>
        <source>Another copy is used</source>
        <translation>Eine andere Kopie wird verwendet</translation>
    </message>
    <message>
        <source>Not running: %1</source>
        <translation>Läuft nicht: %1</translation>
    </message>
    <message numerus="yes">
        <source>Loads, with %n error(s)</source>
        <translation>
            <numerusform>Lädt, mit %n Fehler</numerusform>
            <numerusform>Lädt, mit %n Fehlern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Loads, with %n warning(s)</source>
        <translation>
            <numerusform>Lädt, mit %n Warnung</numerusform>
            <numerusform>Lädt, mit %n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>The file has changed since it was checked, so nothing was fixed. Try again.</source>
        <translation>Die Datei hat sich seit der Prüfung geändert, daher wurde nichts behoben. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Filter problems</source>
        <translation>Probleme filtern</translation>
    </message>
    <message>
        <source>Fix All…</source>
        <translation>Alle beheben…</translation>
    </message>
    <message>
        <source>Problem list</source>
        <translation>Problemliste</translation>
    </message>
    <message>
        <source>&amp;Fix the Selected Problem</source>
        <translation>Ausgewähltes Problem &amp;beheben</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>No problem matches</source>
        <translation>Kein Problem passt</translation>
    </message>
    <message>
        <source>No errors or warnings</source>
        <translation>Keine Fehler oder Warnungen</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) checked. The list follows what you save, in any editor.</source>
        <translation>
            <numerusform>%n Datei geprüft. Die Liste folgt dem, was Sie speichern, egal in welchem Editor.</numerusform>
            <numerusform>%n Dateien geprüft. Die Liste folgt dem, was Sie speichern, egal in welchem Editor.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fix Problems</source>
        <translation>Probleme beheben</translation>
    </message>
    <message numerus="yes">
        <source>This changes %n file(s). You can undo it.</source>
        <translation>
            <numerusform>Das ändert %n Datei und lässt sich rückgängig machen.</numerusform>
            <numerusform>Das ändert %n Dateien und lässt sich rückgängig machen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Preparing the fixes</source>
        <translation>Korrekturen werden vorbereitet</translation>
    </message>
    <message>
        <source>None of these fixes is safe to make unseen.</source>
        <translation>Keine dieser Korrekturen lässt sich unbesehen anwenden.</translation>
    </message>
    <message>
        <source>There is no change to undo in this folder.</source>
        <translation>In diesem Ordner gibt es keine Änderung, die sich rückgängig machen lässt.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Undo “%1”, from %2?</source>
        <translation>„%1“ (%2) rückgängig machen?</translation>
    </message>
    <message>
        <source>Forget This Step</source>
        <translation>Diesen Schritt vergessen</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>Erledigt: %1</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Change</source>
        <translation>Letzte Änderung &amp;rückgängig machen</translation>
    </message>
    <message>
        <source>&amp;Undo “%1”</source>
        <translation>„%1“ &amp;rückgängig machen</translation>
    </message>
    <message>
        <source>Run Native Code?</source>
        <translation>Nativen Code ausführen?</translation>
    </message>
    <message>
        <source>These mods have native code, which is not confined: it can do whatever you can do on this computer.

%1

An allowed file is asked about again when it changes. Trusting the folder covers every library in it, now and later.</source>
        <translation>Diese Mods enthalten nativen Code, der nicht abgeschottet ist: Er kann auf diesem Computer alles tun, was Sie tun können.

%1

Ändert sich eine erlaubte Datei, wird erneut gefragt. Vertrauen Sie dem Ordner, gilt das für jede Bibliothek darin, jetzt und künftig.</translation>
    </message>
    <message>
        <source>&amp;Allow These Files</source>
        <translation>Diese Dateien &amp;erlauben</translation>
    </message>
    <message>
        <source>&amp;Trust This Folder</source>
        <translation>Diesem Ordner &amp;vertrauen</translation>
    </message>
    <message>
        <source>Run &amp;Without Them</source>
        <translation>&amp;Ohne sie ausführen</translation>
    </message>
    <message>
        <source>Forget Answers on &amp;Native Code</source>
        <translation>&amp;Antworten zu nativem Code vergessen</translation>
    </message>
    <message>
        <source>The next run will ask about every native library.</source>
        <translation>Beim nächsten Lauf wird für jede native Bibliothek nachgefragt.</translation>
    </message>
    <message>
        <source>No mod loads, so there is nothing to run.</source>
        <translation>Kein Mod wird geladen, also gibt es nichts auszuführen.</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausieren</translation>
    </message>
    <message>
        <source>Step One &amp;Frame</source>
        <translation>Einen &amp;Frame weiter</translation>
    </message>
    <message>
        <source>R&amp;estart</source>
        <translation>&amp;Neu starten</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stoppen</translation>
    </message>
    <message>
        <source>Paused · frame %1</source>
        <translation>Pausiert · Frame %1</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast simulated time passes</source>
        <translation>Wie schnell die simulierte Zeit vergeht</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausieren</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Startet…</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Frame %1</translation>
    </message>
    <message>
        <source>%1 s of simulated time</source>
        <translation>%1 s simulierte Zeit</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>The run still has the mods that it started with.</source>
        <translation>Der Lauf verwendet noch die Mods, mit denen er begonnen hat.</translation>
    </message>
    <message>
        <source>Hot Reload</source>
        <translation>Hot Reload</translation>
    </message>
    <message>
        <source>Cold Reload</source>
        <translation>Cold Reload</translation>
    </message>
    <message>
        <source>Nothing to run</source>
        <translation>Nichts auszuführen</translation>
    </message>
    <message>
        <source>The mods are not running</source>
        <translation>Die Mods laufen nicht</translation>
    </message>
    <message>
        <source>Library Folders</source>
        <translation>Bibliotheksordner</translation>
    </message>
    <message>
        <source>Mods in these folders load beside yours and supply docs, but are never checked or changed. Add the game&apos;s own mods here.</source>
        <translation>Mods in diesen Ordnern werden neben Ihren geladen und liefern Dokumentation, werden aber nie geprüft oder geändert. Fügen Sie hier die Mods des Spiels hinzu.</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Add a Library Folder</source>
        <translation>Bibliotheksordner hinzufügen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>The open folder</source>
        <translation>Der geöffnete Ordner</translation>
    </message>
    <message>
        <source>&amp;Open Folder…</source>
        <translation>Ordner &amp;öffnen…</translation>
    </message>
    <message>
        <source>Open a Folder of Mods</source>
        <translation>Ordner mit Mods öffnen</translation>
    </message>
    <message>
        <source>Run the Sam&amp;ple</source>
        <translation>Beis&amp;piel ausführen</translation>
    </message>
    <message>
        <source>&amp;Library Folders…</source>
        <translation>B&amp;ibliotheksordner…</translation>
    </message>
    <message>
        <source>&amp;Close Folder</source>
        <translation>Ordner s&amp;chließen</translation>
    </message>
    <message>
        <source>Type a mod, service, file or command</source>
        <translation>Mod, Dienst, Datei oder Befehl eingeben</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>&amp;Go to Anything…</source>
        <translation>&amp;Gehe zu…</translation>
    </message>
    <message>
        <source>Go to anything (%1)</source>
        <translation>Gehe zu (%1)</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel the work</source>
        <translation>Vorgang abbrechen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not in a mod. Open a folder of mods.</source>
        <translation>„%1“ liegt in keinem Mod. Öffnen Sie einen Ordner mit Mods.</translation>
    </message>
    <message>
        <source>Shows, checks and runs a folder of mods.</source>
        <translation>Zeigt einen Ordner mit Mods an, prüft ihn und führt ihn aus.</translation>
    </message>
    <message>
        <source>Open your copy of the sample workspace.</source>
        <translation>Ihre Kopie des Beispiel-Arbeitsbereichs öffnen.</translation>
    </message>
    <message>
        <source>Start the mods at once.</source>
        <translation>Die Mods sofort starten.</translation>
    </message>
    <message>
        <source>Add a library folder, and remember it.</source>
        <translation>Einen Bibliotheksordner hinzufügen und merken.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Mods</source>
        <translation>&amp;Mods</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>%1 – Mortise</source>
        <translation>%1 – Mortise</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>The library folder %1 is missing, so it is left out.</source>
        <translation>Der Bibliotheksordner %1 fehlt und wird ausgelassen.</translation>
    </message>
    <message>
        <source>Nothing here opens %1. Drop a folder of mods.</source>
        <translation>%1 lässt sich hier nicht öffnen. Ziehen Sie einen Ordner mit Mods hierher.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Recent folders</source>
        <translation>Zuletzt geöffnete Ordner</translation>
    </message>
    <message>
        <source>Open Folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Your mods</source>
        <translation>Ihre Mods</translation>
    </message>
    <message>
        <source>Choose a folder of mods, or drop one on this window. Opening it runs no code.</source>
        <translation>Wählen Sie einen Ordner mit Mods, oder ziehen Sie ihn in dieses Fenster. Beim Öffnen läuft kein Code.</translation>
    </message>
    <message>
        <source>The sample</source>
        <translation>Das Beispiel</translation>
    </message>
    <message>
        <source>A few small mods that share services and events. It is your own copy to change.</source>
        <translation>Ein paar kleine Mods, die Dienste und Ereignisse teilen. Diese Kopie dürfen Sie frei ändern.</translation>
    </message>
    <message>
        <source>Run the Sample</source>
        <translation>Beispiel ausführen</translation>
    </message>
    <message>
        <source>See how your mods fit together, find what breaks, and watch them run.</source>
        <translation>Sehen Sie, wie Ihre Mods zusammenpassen, wo es hakt und wie sie laufen.</translation>
    </message>
    <message>
        <source>Left Panels</source>
        <translation>Linke Bereiche</translation>
    </message>
    <message>
        <source>Bottom Panels</source>
        <translation>Untere Bereiche</translation>
    </message>
    <message>
        <source>Right Panels</source>
        <translation>Rechte Bereiche</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>System Theme</source>
        <translation>Farbschema des Systems</translation>
    </message>
    <message>
        <source>Light Theme</source>
        <translation>Helles Farbschema</translation>
    </message>
    <message>
        <source>Dark Theme</source>
        <translation>Dunkles Farbschema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>The language changes when Mortise next starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Mortise.</translation>
    </message>
    <message>
        <source>&amp;Player Layout</source>
        <translation>S&amp;pieler-Layout</translation>
    </message>
    <message>
        <source>L&amp;ayout</source>
        <translation>&amp;Layout</translation>
    </message>
    <message>
        <source>Focus the Next Area</source>
        <translation>Zum nächsten Bereich wechseln</translation>
    </message>
    <message>
        <source>Enlarge the Bottom Panels</source>
        <translation>Untere Bereiche vergrößern</translation>
    </message>
    <message>
        <source>Reset the Layout</source>
        <translation>Layout zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;About Mortise</source>
        <translation>&amp;Über Mortise</translation>
    </message>
    <message>
        <source>About Mortise</source>
        <translation>Über Mortise</translation>
    </message>
    <message>
        <source>Mortise %1
A mod manager and dependency IDE, running on Qt %2.</source>
        <translation>Mortise %1
Ein Mod-Manager und eine IDE für Abhängigkeiten, auf Basis von Qt %2.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Left panels</source>
        <translation>Linke Bereiche</translation>
    </message>
    <message>
        <source>Right panels</source>
        <translation>Rechte Bereiche</translation>
    </message>
    <message>
        <source>Bottom panels</source>
        <translation>Untere Bereiche</translation>
    </message>
    <message>
        <source>The sample cannot be copied to %1: %2</source>
        <translation>Das Beispiel kann nicht nach %1 kopiert werden: %2</translation>
    </message>
    <message>
        <source>Reading the mods</source>
        <translation>Mods werden gelesen</translation>
    </message>
    <message>
        <source>Checking the mods</source>
        <translation>Mods werden geprüft</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Run the Mods&apos; &amp;Tests</source>
        <translation>&amp;Tests der Mods ausführen</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>Run Its Tests</source>
        <translation>Tests des Mods ausführen</translation>
    </message>
    <message>
        <source>The tests ended early.</source>
        <translation>Die Tests wurden vorzeitig beendet.</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Unsaved edits were not tested.</source>
        <translation>Ungespeicherte Änderungen wurden nicht getestet.</translation>
    </message>
    <message>
        <source>No tests</source>
        <translation>Keine Tests</translation>
    </message>
    <message>
        <source>No tests have run</source>
        <translation>Noch keine Tests gelaufen</translation>
    </message>
    <message>
        <source>Each test in a mod&apos;s Tests folder runs alone, with fakes for the services it names.</source>
        <translation>Jeder Test im Ordner Tests eines Mods läuft für sich, mit Attrappen für die Dienste, die er nennt.</translation>
    </message>
    <message>
        <source>Test results</source>
        <translation>Testergebnisse</translation>
    </message>
    <message>
        <source>Stop the tests</source>
        <translation>Tests stoppen</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n Element</numerusform>
            <numerusform>%n Elemente</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n field(s)</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies in the mod &apos;%2&apos;, which would run the definitions as scripts. Choose a folder outside it, or one whose name starts with a dot.</source>
        <translation>„%1“ liegt im Mod „%2“, der die Definitionen als Skripte ausführen würde. Wählen Sie einen Ordner außerhalb oder einen, dessen Name mit einem Punkt beginnt.</translation>
    </message>
    <message>
        <source>Write annotations</source>
        <translation>Annotationen schreiben</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a definition file, so it is not replaced. Choose another folder.</source>
        <translation>„%1“ ist keine Definitionsdatei und wird daher nicht ersetzt. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>That affects %1.</source>
        <translation>Das betrifft %1.</translation>
    </message>
    <message>
        <source>The function &apos;%1&apos; is gone.</source>
        <translation>Die Funktion „%1“ ist entfallen.</translation>
    </message>
    <message>
        <source>The function &apos;%1&apos; is new.</source>
        <translation>Die Funktion „%1“ ist neu.</translation>
    </message>
    <message>
        <source>The event &apos;%1&apos; is gone.</source>
        <translation>Das Ereignis „%1“ ist entfallen.</translation>
    </message>
    <message>
        <source>The event &apos;%1&apos; is new.</source>
        <translation>Das Ereignis „%1“ ist neu.</translation>
    </message>
    <message>
        <source>The arguments have moved: %1 is now %2.</source>
        <translation>Die Argumente haben sich verschoben: %1 ist jetzt %2.</translation>
    </message>
    <message>
        <source>The function &apos;%1&apos; is now deprecated.</source>
        <translation>Die Funktion „%1“ ist jetzt veraltet.</translation>
    </message>
    <message>
        <source>The function &apos;%1&apos; is no longer deprecated.</source>
        <translation>Die Funktion „%1“ ist nicht mehr veraltet.</translation>
    </message>
    <message>
        <source>The argument &apos;%1&apos; of &apos;%2&apos; is gone.</source>
        <translation>Das Argument „%1“ von „%2“ ist entfallen.</translation>
    </message>
    <message>
        <source>The argument &apos;%1&apos; (%2) of &apos;%3&apos; is new.</source>
        <translation>Das Argument „%1“ (%2) von „%3“ ist neu.</translation>
    </message>
    <message>
        <source>The argument &apos;%1&apos; of &apos;%2&apos; is now called &apos;%3&apos;.</source>
        <translation>Das Argument „%1“ von „%2“ heißt jetzt „%3“.</translation>
    </message>
    <message>
        <source>The service is gone.</source>
        <translation>Der Dienst ist entfallen.</translation>
    </message>
    <message>
        <source>The service is new.</source>
        <translation>Der Dienst ist neu.</translation>
    </message>
    <message>
        <source>breaks callers and providers</source>
        <translation>inkompatibel für Aufrufer und Anbieter</translation>
    </message>
    <message>
        <source>breaks callers</source>
        <translation>inkompatibel für Aufrufer</translation>
    </message>
    <message>
        <source>breaks providers</source>
        <translation>inkompatibel für Anbieter</translation>
    </message>
    <message>
        <source>compatible</source>
        <translation>kompatibel</translation>
    </message>
    <message>
        <source>This breaks callers, so raise the version above %1.</source>
        <translation>Das ist für Aufrufer inkompatibel. Erhöhen Sie daher die Version über %1.</translation>
    </message>
    <message>
        <source>It breaks callers of &apos;%1&apos; without raising that contract&apos;s version.</source>
        <translation>Das Update ist für Aufrufer von „%1“ inkompatibel, ohne die Version dieses Vertrags zu erhöhen.</translation>
    </message>
    <message>
        <source>It breaks callers of &apos;%1&apos;.</source>
        <translation>Das Update ist für Aufrufer von „%1“ inkompatibel.</translation>
    </message>
    <message>
        <source>A contract describes exactly one service.</source>
        <translation>Ein Vertrag beschreibt genau einen Dienst.</translation>
    </message>
    <message>
        <source>The contract has no &apos;%1&apos;.</source>
        <translation>Der Vertrag enthält kein „%1“.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>The name &apos;%1&apos; is taken.</source>
        <translation>Der Name „%1“ ist vergeben.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; already means another type.</source>
        <translation>„%1“ bezeichnet bereits einen anderen Typ.</translation>
    </message>
    <message>
        <source>Give it a type. &apos;any&apos; passes every value.</source>
        <translation>Geben Sie einen Typ an. „any“ lässt jeden Wert zu.</translation>
    </message>
    <message>
        <source>A version is a number, such as 2.</source>
        <translation>Eine Version ist eine Zahl, etwa 2.</translation>
    </message>
    <message>
        <source>Only a function can be deprecated.</source>
        <translation>Nur eine Funktion kann veraltet sein.</translation>
    </message>
    <message>
        <source>Unsaved text cannot be kept in %1 (%2), so it would not survive a crash.</source>
        <translation>Ungespeicherter Text kann nicht in %1 gesichert werden (%2) und ginge bei einem Absturz verloren.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an id. Use only letters, digits, &apos;_&apos; and &apos;-&apos;.</source>
        <translation>„%1“ ist keine ID. Verwenden Sie nur Buchstaben, Ziffern, „_“ und „-“.</translation>
    </message>
    <message>
        <source>Give one path, without &apos;,&apos;, &apos;;&apos;, &apos;#&apos; or &apos;//&apos;.</source>
        <translation>Geben Sie einen einzelnen Pfad an, ohne „,“, „;“, „#“ oder „//“.</translation>
    </message>
    <message>
        <source>Give one name, perhaps with a bound, as in &apos;tides &gt;= 2&apos;.</source>
        <translation>Geben Sie einen einzelnen Namen an, bei Bedarf mit Versionsgrenze wie in „tides &gt;= 2“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is already in the list.</source>
        <translation>„%1“ steht bereits in der Liste.</translation>
    </message>
    <message>
        <source>This shared value is too large to copy. Edit it in the source.</source>
        <translation>Dieser gemeinsam genutzte Wert ist zu groß zum Kopieren. Bearbeiten Sie ihn im Quelltext.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be written exactly once to be moved.</source>
        <translation>„%1“ muss genau einmal vorkommen, um verschoben zu werden.</translation>
    </message>
    <message>
        <source>A local of this file is called &apos;Services&apos;. Rename it first.</source>
        <translation>Eine lokale Variable dieser Datei heißt „Services“. Benennen Sie sie zuerst um.</translation>
    </message>
    <message>
        <source>This uses the table that holds &apos;%1&apos;.</source>
        <translation>Hier wird die Tabelle verwendet, die „%1“ enthält.</translation>
    </message>
    <message>
        <source>This writes to another mod&apos;s table. Give that mod a function that does it.</source>
        <translation>Hier wird in die Tabelle eines anderen Mods geschrieben. Geben Sie jenem Mod eine Funktion dafür.</translation>
    </message>
    <message>
        <source>This reads the field &apos;%1&apos;, and a service has only functions. Add one that returns it.</source>
        <translation>Hier wird das Feld „%1“ gelesen, ein Dienst hat aber nur Funktionen. Fügen Sie eine hinzu, die es zurückgibt.</translation>
    </message>
    <message>
        <source>The name of this field is computed.</source>
        <translation>Der Name dieses Feldes wird berechnet.</translation>
    </message>
    <message>
        <source>This hands the function on, to code that may call it in any way.</source>
        <translation>Hier wird die Funktion an Code weitergereicht, der sie beliebig aufrufen kann.</translation>
    </message>
    <message>
        <source>This hands the whole table on, to code that may do anything with it.</source>
        <translation>Hier wird die ganze Tabelle an Code weitergereicht, der alles damit tun kann.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not plainly define &apos;%2&apos; as a function of &apos;%3&apos;.</source>
        <translation>„%1“ definiert „%2“ nicht eindeutig als Funktion von „%3“.</translation>
    </message>
    <message>
        <source>This calls &apos;%1&apos; with &apos;:&apos;, but it takes no self.</source>
        <translation>Hier wird „%1“ mit „:“ aufgerufen, erwartet aber kein self.</translation>
    </message>
    <message>
        <source>A comment stands inside this call.</source>
        <translation>In diesem Aufruf steht ein Kommentar.</translation>
    </message>
    <message>
        <source>This calls the method &apos;%1&apos; on something other than its table.</source>
        <translation>Hier wird die Methode „%1“ auf etwas anderem als ihrer Tabelle aufgerufen.</translation>
    </message>
    <message>
        <source>This may pass any number of arguments, and a contract names each one.</source>
        <translation>Hier können beliebig viele Argumente übergeben werden, ein Vertrag benennt aber jedes einzeln.</translation>
    </message>
    <message>
        <source>This passes more arguments than &apos;%1&apos; takes.</source>
        <translation>Hier werden mehr Argumente übergeben, als „%1“ erwartet.</translation>
    </message>
    <message>
        <source>The local &apos;%1&apos; keeps its value, as one of its uses is left.</source>
        <translation>Die lokale Variable „%1“ behält ihren Wert, da eine ihrer Verwendungen bestehen bleibt.</translation>
    </message>
    <message>
        <source>This mod is read-only.</source>
        <translation>Dieser Mod ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>This mod has its own global &apos;Services&apos;. Rename it first.</source>
        <translation>Dieser Mod hat eine eigene globale Variable „Services“. Benennen Sie sie zuerst um.</translation>
    </message>
    <message>
        <source>This file has a syntax error. Mend that first.</source>
        <translation>Diese Datei hat einen Syntaxfehler. Beheben Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; defines no functions in a global table &apos;%2&apos;.</source>
        <translation>„%1“ definiert keine Funktionen in einer globalen Tabelle „%2“.</translation>
    </message>
    <message>
        <source>No mod defines functions in a global table &apos;%1&apos;.</source>
        <translation>Kein Mod definiert Funktionen in einer globalen Tabelle „%1“.</translation>
    </message>
    <message>
        <source>Several mods define functions in &apos;%1&apos;: %2. Name the one to extract from.</source>
        <translation>Mehrere Mods definieren Funktionen in „%1“: %2. Geben Sie an, aus welchem extrahiert werden soll.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to &apos;%2&apos;, which is read-only or has no .ulmod manifest.</source>
        <translation>„%1“ gehört zu „%2“, der schreibgeschützt ist oder kein .ulmod-Manifest hat.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a file that cannot be read as Lua. Mend that first.</source>
        <translation>„%1“ hat eine Datei, die sich nicht als Lua lesen lässt. Beheben Sie das zuerst.</translation>
    </message>
    <message>
        <source>There is already a service &apos;%1&apos;.</source>
        <translation>Es gibt bereits einen Dienst „%1“.</translation>
    </message>
    <message>
        <source>A service &apos;%1&apos; would take over the topics of the mod with that id.</source>
        <translation>Ein Dienst „%1“ würde die Themen des Mods mit dieser ID übernehmen.</translation>
    </message>
    <message>
        <source>Extract the service %1</source>
        <translation>Dienst %1 extrahieren</translation>
    </message>
    <message>
        <source>No other mod has a call into &apos;%1&apos; that can be rewritten.</source>
        <translation>Kein anderer Mod hat einen Aufruf von „%1“, der sich umschreiben lässt.</translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; provides &apos;%2&apos;, with %n function(s).</source>
        <translation>
            <numerusform>„%1“ bietet „%2“ mit %n Funktion an.</numerusform>
            <numerusform>„%1“ bietet „%2“ mit %n Funktionen an.</numerusform>
        </translation>
    </message>
    <message>
        <source>Calls rewritten: %1. Guards rewritten: %2. Mods that now declare it: %3.</source>
        <translation>Umgeschriebene Aufrufe: %1. Umgeschriebene Absicherungen: %2. Mods, die ihn jetzt deklarieren: %3.</translation>
    </message>
    <message>
        <source>%1 is already there.</source>
        <translation>%1 ist bereits vorhanden.</translation>
    </message>
    <message>
        <source>A service cannot be called &apos;%1&apos;, as Services.%1 is taken.</source>
        <translation>Ein Dienst kann nicht „%1“ heißen, da Services.%1 vergeben ist.</translation>
    </message>
    <message>
        <source>Near this syntax error a name may have been missed.</source>
        <translation>In der Nähe dieses Syntaxfehlers wurde möglicherweise ein Name übersehen.</translation>
    </message>
    <message>
        <source>This text is the old name. Change it if that is what it means.</source>
        <translation>Dieser Text lautet wie der alte Name. Ändern Sie ihn, falls dieser gemeint ist.</translation>
    </message>
    <message>
        <source>There is no &apos;%1&apos; to rename.</source>
        <translation>Es gibt kein „%1“ zum Umbenennen.</translation>
    </message>
    <message>
        <source>The name &apos;%1&apos; is already in use.</source>
        <translation>Der Name „%1“ wird bereits verwendet.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a name. Use only letters, digits, &apos;_&apos; and &apos;-&apos; between its dots.</source>
        <translation>„%1“ ist kein Name. Verwenden Sie zwischen den Punkten nur Buchstaben, Ziffern, „_“ und „-“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to &apos;%2&apos;, which is read-only.</source>
        <translation>„%1“ gehört zu „%2“, der schreibgeschützt ist.</translation>
    </message>
    <message>
        <source>%1 has an error. Mend that first.</source>
        <translation>%1 hat einen Fehler. Beheben Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would not own the name &apos;%2&apos;.</source>
        <translation>Der Name „%2“ würde „%1“ nicht gehören.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in a contract, so its new name must start with &apos;%2.&apos;.</source>
        <translation>„%1“ steht in einem Vertrag, daher muss der neue Name mit „%2.“ beginnen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; already defines &apos;%2&apos;.</source>
        <translation>„%1“ definiert „%2“ bereits.</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <translation>%1 in %2 umbenennen</translation>
    </message>
    <message>
        <source>This mod&apos;s native library may use the old name.</source>
        <translation>Die native Bibliothek dieses Mods verwendet möglicherweise den alten Namen.</translation>
    </message>
    <message>
        <source>No mod has a contract for &apos;%1&apos;, so no fake can be made of it.</source>
        <translation>Kein Mod hat einen Vertrag für „%1“, daher lässt sich keine Attrappe dafür erzeugen.</translation>
    </message>
    <message>
        <source>The contract of &apos;%1&apos; has no function &apos;%2&apos;.</source>
        <translation>Der Vertrag von „%1“ hat keine Funktion „%2“ (no function).</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not optional for &apos;%2&apos;, so the test cannot do without it.</source>
        <translation>„%1“ ist für „%2“ nicht optional, daher kann der Test nicht darauf verzichten.</translation>
    </message>
    <message>
        <source>The test ran for more than %1 seconds.</source>
        <translation>Der Test lief länger als %1 Sekunden.</translation>
    </message>
    <message>
        <source>The test made more than %1 MiB of records.</source>
        <translation>Der Test hat mehr als %1 MiB an Einträgen erzeugt.</translation>
    </message>
    <message>
        <source>The test raised an error with no message.</source>
        <translation>Der Test hat einen Fehler ohne Meldung ausgelöst.</translation>
    </message>
    <message>
        <source>This file declares no test. Put helpers in a folder below Tests.</source>
        <translation>Diese Datei deklariert keinen Test. Legen Sie Hilfsdateien in einen Unterordner von Tests.</translation>
    </message>
    <message>
        <source>Cannot read &apos;%1&apos;: %2.</source>
        <translation>„%1“ kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Cannot open &apos;%1&apos;: %2.</source>
        <translation>„%1“ kann nicht geöffnet werden: %2.</translation>
    </message>
    <message>
        <source>Did you mean &apos;%1&apos;?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n mehr</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>The JSON number %1 is out of range.</source>
        <translation>Die JSON-Zahl %1 liegt außerhalb des Wertebereichs.</translation>
    </message>
    <message numerus="yes">
        <source>The JSON value is deeper than %n level(s).</source>
        <translation>
            <numerusform>Der JSON-Wert ist tiefer als %n Ebene.</numerusform>
            <numerusform>Der JSON-Wert ist tiefer als %n Ebenen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The JSON text is not UTF-8.</source>
        <translation>Der JSON-Text ist kein UTF-8.</translation>
    </message>
    <message>
        <source>The JSON value is larger than %1 bytes.</source>
        <translation>Der JSON-Wert ist größer als %1 Bytes.</translation>
    </message>
    <message>
        <source>This is not JSON at byte %1. %2</source>
        <translation>Ungültiges JSON bei Byte %1. %2</translation>
    </message>
    <message>
        <source>the archive is damaged (%1)</source>
        <translation>das Archiv ist beschädigt (%1)</translation>
    </message>
    <message>
        <source>it has more than %1 entries</source>
        <translation>es hat mehr als %1 Einträge</translation>
    </message>
    <message>
        <source>the archive has no Lua or JSON file of that name</source>
        <translation>das Archiv enthält keine Lua- oder JSON-Datei dieses Namens</translation>
    </message>
    <message>
        <source>the archive has no such folder</source>
        <translation>das Archiv enthält keinen solchen Ordner</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Cannot copy %1, which is not a file, a folder or a link.</source>
        <translation>%1 ist weder Datei noch Ordner noch Link und kann nicht kopiert werden.</translation>
    </message>
    <message>
        <source>Cannot copy %1 to %2: %3.</source>
        <translation>%1 kann nicht nach %2 kopiert werden: %3.</translation>
    </message>
    <message>
        <source>Cannot move %1 to %2: %3.</source>
        <translation>%1 kann nicht nach %2 verschoben werden: %3.</translation>
    </message>
    <message>
        <source>the system&apos;s limit fs.inotify.max_user_watches is reached</source>
        <translation>das Systemlimit fs.inotify.max_user_watches ist erreicht</translation>
    </message>
    <message>
        <source>it has %1 MiB, over the limit of %2 MiB</source>
        <translation>die Datei hat %1 MiB und überschreitet das Limit von %2 MiB</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>es ist keine reguläre Datei</translation>
    </message>
    <message>
        <source>A callback of mod &apos;%1&apos; ran for longer than the time limit of %2 s.</source>
        <translation>Ein Callback des Mods „%1“ hat das Zeitlimit von %2 s überschritten.</translation>
    </message>
    <message>
        <source>Mod &apos;%1&apos; cannot publish on &apos;%2&apos;. %3</source>
        <translation>Der Mod „%1“ kann zum Thema „%2“ nichts veröffentlichen. %3</translation>
    </message>
    <message>
        <source>There are too many events waiting: the limit is %1.</source>
        <translation>Es warten zu viele Ereignisse: Das Limit ist %1 (too many).</translation>
    </message>
    <message>
        <source>Waiting and retained events would take more than %1 bytes.</source>
        <translation>Wartende und vorgehaltene Ereignisse würden mehr als %1 Bytes belegen.</translation>
    </message>
    <message>
        <source>More than %1 events wait in this frame. The game would drop the oldest.</source>
        <translation>In diesem Frame warten mehr als %1 Ereignisse. Das Spiel würde die ältesten verwerfen.</translation>
    </message>
    <message>
        <source>Mod &apos;%1&apos; could not handle an event on &apos;%2&apos;: %3</source>
        <translation>Der Mod „%1“ konnte ein Ereignis zum Thema „%2“ nicht verarbeiten: %3</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>nicht vorhanden</translation>
    </message>
    <message>
        <source>a boolean</source>
        <translation>ein Wahrheitswert</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a number that is not whole</source>
        <translation>keine ganze Zahl</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>ein String</translation>
    </message>
    <message>
        <source>a table of another form</source>
        <translation>eine Tabelle anderer Form</translation>
    </message>
    <message>
        <source>a function</source>
        <translation>eine Funktion</translation>
    </message>
    <message>
        <source>something else</source>
        <translation>etwas anderes</translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; is deeper than %n level(s).</source>
        <translation>
            <numerusform>„%1“ ist tiefer als %n Ebene.</numerusform>
            <numerusform>„%1“ ist tiefer als %n Ebenen.</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be %2, but is %3.</source>
        <translation>„%1“ muss %2 sein, ist aber %3.</translation>
    </message>
    <message>
        <source>Its arguments go by name, in an object.</source>
        <translation>Die Argumente werden mit Namen in einem Objekt übergeben.</translation>
    </message>
    <message>
        <source>There are too many arguments: it takes none called &apos;%1&apos;.</source>
        <translation>Zu viele Argumente: Es gibt keines namens „%1“ (too many).</translation>
    </message>
    <message>
        <source>At present no mod provides &apos;%1&apos;.</source>
        <translation>Derzeit bietet kein Mod „%1“ an (no mod provides).</translation>
    </message>
    <message>
        <source>Its provider &apos;%1&apos; has stopped.</source>
        <translation>Der Anbieter „%1“ wurde gestoppt (stopped).</translation>
    </message>
    <message>
        <source>The name &apos;%1&apos; is not UTF-8.</source>
        <translation>Der Name „%1“ ist kein UTF-8 (name).</translation>
    </message>
    <message>
        <source>Mod &apos;%1&apos; does not own &apos;%2&apos;: the names of the service &apos;%3&apos; are those of its provider, &apos;%4&apos;.</source>
        <translation>„%2“ gehört nicht dem Mod „%1“: Die Namen des Dienstes „%3“ gehören dessen Anbieter „%4“ (does not own).</translation>
    </message>
    <message>
        <source>Mod &apos;%1&apos; does not own &apos;%2&apos;. Its own names start with &apos;%1.&apos;.</source>
        <translation>„%2“ gehört nicht dem Mod „%1“. Seine eigenen Namen beginnen mit „%1.“ (does not own).</translation>
    </message>
    <message>
        <source>The service &apos;%1&apos; is not declared. Name it under MODULE_SERVICES or MODULE_USES.</source>
        <translation>Der Dienst „%1“ ist nicht deklariert (not declared). Nennen Sie ihn unter MODULE_SERVICES oder MODULE_USES.</translation>
    </message>
    <message>
        <source>Its provider &apos;%1&apos; has no function for it, neither by &apos;impl&apos; nor by &apos;provide&apos;.</source>
        <translation>Der Anbieter „%1“ hat dafür keine Funktion, weder über „impl“ noch über „provide“ (no function).</translation>
    </message>
    <message>
        <source>Its provider &apos;%1&apos; is busy: it is running further up this call.</source>
        <translation>Der Anbieter „%1“ ist beschäftigt: Er läuft bereits weiter oben in dieser Aufrufkette (busy).</translation>
    </message>
    <message>
        <source>The calls are nested too deep: the limit is %1.</source>
        <translation>Die Aufrufe sind zu tief verschachtelt: Das Limit ist %1 (too deep).</translation>
    </message>
    <message>
        <source>The call of &apos;%1&apos; failed. %2</source>
        <translation>Der Aufruf von „%1“ ist fehlgeschlagen. %2</translation>
    </message>
    <message>
        <source>The call of &apos;%1&apos; by mod &apos;%2&apos; failed. %3</source>
        <translation>Der Aufruf von „%1“ durch den Mod „%2“ ist fehlgeschlagen. %3</translation>
    </message>
    <message>
        <source>Its provider &apos;%1&apos; says: %2</source>
        <translation>Der Anbieter „%1“ meldet: %2</translation>
    </message>
    <message>
        <source>Replace %1</source>
        <translation>%1 ersetzen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>An edit lies outside the text of %1.</source>
        <translation>Eine Änderung liegt außerhalb des Textes von %1.</translation>
    </message>
    <message>
        <source>Two edits overlap in %1, on line %2.</source>
        <translation>In %1 überlappen sich zwei Änderungen in Zeile %2.</translation>
    </message>
    <message>
        <source>Cannot write %1, which is not a regular file.</source>
        <translation>%1 ist keine reguläre Datei und kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Remove the link %1</source>
        <translation>Link %1 entfernen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>%1 is a link. Mortise keeps its own files only in real files and folders.</source>
        <translation>%1 ist ein Link. Mortise legt seine eigenen Daten nur in echten Dateien und Ordnern ab.</translation>
    </message>
    <message>
        <source>Another program has changed the workspace meanwhile. Look at the history again.</source>
        <translation>Ein anderes Programm hat den Arbeitsbereich inzwischen geändert. Sehen Sie sich den Verlauf erneut an.</translation>
    </message>
    <message>
        <source>%1 has changed since it was read, so nothing was written.</source>
        <translation>%1 hat sich seit dem Lesen geändert, daher wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>The kept copy of %1 is missing from %2.</source>
        <translation>Die aufbewahrte Kopie von %1 fehlt in %2.</translation>
    </message>
    <message>
        <source>%1 has changed since then, and undoing would lose that. Nothing was undone.</source>
        <translation>%1 hat sich seitdem geändert, und das ginge beim Rückgängigmachen verloren. Es wurde nichts rückgängig gemacht.</translation>
    </message>
    <message>
        <source>%1 was written by a newer version of Mortise.</source>
        <translation>%1 wurde von einer neueren Version von Mortise geschrieben.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 ist beschädigt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was recorded in another copy of this workspace, and would change %2, which may lie outside it.</source>
        <translation>„%1“ wurde in einer anderen Kopie dieses Arbeitsbereichs aufgezeichnet und würde %2 ändern, was außerhalb liegen kann.</translation>
    </message>
    <message>
        <source>The change would write %1 twice.</source>
        <translation>Die Änderung würde %1 zweimal schreiben.</translation>
    </message>
    <message>
        <source>%1 Taking the change back failed too, and is tried again at the next start. %2</source>
        <translation>%1 Auch das Zurücknehmen der Änderung ist fehlgeschlagen und wird beim nächsten Start erneut versucht. %2</translation>
    </message>
    <message>
        <source>An interrupted change cannot be settled. %1 To go on without it, move %2 away.</source>
        <translation>Eine unterbrochene Änderung lässt sich nicht bereinigen. %1 Um ohne sie fortzufahren, verschieben Sie %2 an einen anderen Ort.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was interrupted, and has been taken back.</source>
        <translation>„%1“ wurde unterbrochen und zurückgenommen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was interrupted, and has been taken back. What was edited since is kept as %2.</source>
        <translation>„%1“ wurde unterbrochen und zurückgenommen. Was seitdem bearbeitet wurde, ist als %2 aufbewahrt.</translation>
    </message>
    <message>
        <source>This also keeps %1 from loading.</source>
        <translation>Das verhindert auch das Laden von %1.</translation>
    </message>
    <message>
        <source>The baseline was written by a newer version of Mortise. Update Mortise to use it.</source>
        <translation>Die Baseline wurde von einer neueren Version von Mortise geschrieben. Aktualisieren Sie Mortise, um sie zu verwenden.</translation>
    </message>
    <message>
        <source>The baseline lacks its &apos;version&apos; or its &apos;findings&apos;. Write it again.</source>
        <translation>Der Baseline fehlt „version“ oder „findings“. Schreiben Sie sie neu.</translation>
    </message>
    <message>
        <source>Write the baseline</source>
        <translation>Baseline schreiben</translation>
    </message>
    <message>
        <source>Apply safe fixes</source>
        <translation>Sichere Korrekturen anwenden</translation>
    </message>
    <message>
        <source>This &apos;%1&apos; is only a stand-in, and the game&apos;s own may differ.</source>
        <translation>Dieses „%1“ ist nur ein Stellvertreter; das Original des Spiels kann abweichen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is refused. %2</source>
        <translation>„%1“ wird abgelehnt. %2</translation>
    </message>
    <message>
        <source>Change &apos;%1&apos; to &apos;%2&apos;</source>
        <translation>„%1“ in „%2“ ändern</translation>
    </message>
    <message>
        <source>Declare &apos;%1&apos; as required</source>
        <translation>„%1“ als erforderlich deklarieren</translation>
    </message>
    <message>
        <source>Declare &apos;%1&apos; as optional</source>
        <translation>„%1“ als optional deklarieren</translation>
    </message>
    <message>
        <source>The baseline file cannot be used.</source>
        <translation>Die Baseline-Datei ist unbrauchbar.</translation>
    </message>
    <message>
        <source>A contract does not parse, or holds more than constants.</source>
        <translation>Ein Vertrag hat einen Syntaxfehler oder enthält mehr als Konstanten.</translation>
    </message>
    <message>
        <source>A link leads nowhere, or makes a loop.</source>
        <translation>Ein Link führt ins Leere oder bildet eine Schleife.</translation>
    </message>
    <message>
        <source>A manifest cannot be used.</source>
        <translation>Ein Manifest ist unbrauchbar.</translation>
    </message>
    <message>
        <source>The folder holds no mods.</source>
        <translation>Der Ordner enthält keine Mods.</translation>
    </message>
    <message>
        <source>A source file does not parse.</source>
        <translation>Eine Quelldatei hat einen Syntaxfehler.</translation>
    </message>
    <message>
        <source>A contract names a type that does not exist.</source>
        <translation>Ein Vertrag nennt einen Typ, den es nicht gibt.</translation>
    </message>
    <message>
        <source>A file or a folder cannot be read, or is past a limit.</source>
        <translation>Eine Datei oder ein Ordner ist nicht lesbar oder überschreitet ein Limit.</translation>
    </message>
    <message>
        <source>%1 provide &apos;%2&apos;, and &apos;%3&apos; is used by default. Choose one, or disable the others.</source>
        <translation>%1 bieten „%2“ an; standardmäßig wird „%3“ verwendet. Wählen Sie einen, oder deaktivieren Sie die anderen.</translation>
    </message>
    <message>
        <source>Several mods provide a service, and the player has not chosen.</source>
        <translation>Mehrere Mods bieten einen Dienst an, und es wurde noch keiner gewählt.</translation>
    </message>
    <message>
        <source>This call has too many arguments for %1.</source>
        <translation>Dieser Aufruf hat zu viele Argumente für %1.</translation>
    </message>
    <message>
        <source>There is no argument &apos;%1&apos; in %2.</source>
        <translation>In %2 gibt es kein Argument „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; (%2) is missing in this call of %3.</source>
        <translation>„%1“ (%2) fehlt in diesem Aufruf von %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be %2, not %3, in this call of %4.</source>
        <translation>„%1“ muss in diesem Aufruf von %4 %2 sein, nicht %3.</translation>
    </message>
    <message>
        <source>Two enabled mods cannot load together.</source>
        <translation>Zwei aktivierte Mods können nicht zusammen geladen werden.</translation>
    </message>
    <message>
        <source>Nobody can call &apos;%1&apos;, as the manifest does not list it. Add it to MODULE_PROVIDES.</source>
        <translation>Niemand kann „%1“ aufrufen, da das Manifest den Dienst nicht nennt. Tragen Sie ihn in MODULE_PROVIDES ein.</translation>
    </message>
    <message>
        <source>A contract is missing from MODULE_PROVIDES.</source>
        <translation>Ein Vertrag fehlt in MODULE_PROVIDES.</translation>
    </message>
    <message>
        <source>These mods require each other, so none can count on another having started: %1. Make one of the needs optional.</source>
        <translation>Diese Mods benötigen einander, daher kann sich keiner darauf verlassen, dass ein anderer schon gestartet ist: %1. Machen Sie eine der Abhängigkeiten optional.</translation>
    </message>
    <message>
        <source>The game refuses mods that wait for each other: %1. Remove one of these dependencies.</source>
        <translation>Das Spiel lehnt Mods ab, die aufeinander warten: %1. Entfernen Sie eine dieser Abhängigkeiten.</translation>
    </message>
    <message>
        <source>Mods require each other. An error where the engine refuses that.</source>
        <translation>Mods benötigen einander. Ein Fehler, wenn die Engine das ablehnt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is deprecated, and may be removed.</source>
        <translation>„%1“ ist veraltet und kann entfallen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is deprecated: %2</source>
        <translation>„%1“ ist veraltet: %2</translation>
    </message>
    <message>
        <source>A mod calls a function that its contract marks as deprecated.</source>
        <translation>Ein Mod ruft eine Funktion auf, die ihr Vertrag als veraltet markiert.</translation>
    </message>
    <message>
        <source>This copy of &apos;%1&apos; does not load, because the one in &apos;%2&apos; counts instead. Remove one, or give it another id.</source>
        <translation>Diese Kopie von „%1“ wird nicht geladen, weil stattdessen die in „%2“ gilt. Entfernen Sie eine, oder geben Sie ihr eine andere ID.</translation>
    </message>
    <message>
        <source>Two mods have one id, so only one of them loads.</source>
        <translation>Zwei Mods haben dieselbe ID, daher wird nur einer geladen.</translation>
    </message>
    <message>
        <source>The service &apos;%1&apos; is optional, so this effect fails without it. Add &apos;optional = true&apos;, or move it to MODULE_SERVICES.</source>
        <translation>Der Dienst „%1“ ist optional; ohne ihn schlägt dieser Effekt fehl. Ergänzen Sie „optional = true“, oder verschieben Sie ihn nach MODULE_SERVICES.</translation>
    </message>
    <message>
        <source>Make the effect optional</source>
        <translation>Effekt optional machen</translation>
    </message>
    <message>
        <source>An effect on an optional service is not marked optional.</source>
        <translation>Ein Effekt mit einem optionalen Dienst ist nicht als optional markiert.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a global of &apos;%2&apos;, and mods do not share globals. Have &apos;%2&apos; provide a service, and call that.</source>
        <translation>„%1“ ist eine globale Variable von „%2“, und Mods teilen keine globalen Variablen. Lassen Sie „%2“ einen Dienst anbieten, und rufen Sie diesen auf.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a global of &apos;%2&apos;, and mods do not share globals. Call its service &apos;%3&apos; instead.</source>
        <translation>„%1“ ist eine globale Variable von „%2“, und Mods teilen keine globalen Variablen. Rufen Sie stattdessen dessen Dienst „%3“ auf.</translation>
    </message>
    <message>
        <source>A mod uses another mod&apos;s global.</source>
        <translation>Ein Mod verwendet eine globale Variable eines anderen Mods.</translation>
    </message>
    <message>
        <source>The name &apos;%1&apos; belongs to &apos;%2&apos;, which provides the service &apos;%3&apos;. Give this mod another id.</source>
        <translation>Der Name „%1“ gehört „%2“, dem Anbieter des Dienstes „%3“. Geben Sie diesem Mod eine andere ID.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not own the name &apos;%2&apos;. Start it with &apos;%1.&apos;, or with a service that the mod provides.</source>
        <translation>Der Name „%2“ gehört nicht „%1“. Beginnen Sie ihn mit „%1.“ oder mit einem Dienst, den der Mod anbietet.</translation>
    </message>
    <message>
        <source>A mod publishes or provides a name that it does not own.</source>
        <translation>Ein Mod verwendet zum Veröffentlichen oder Anbieten einen Namen, der ihm nicht gehört.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no &apos;doc&apos;, so its page tells callers nothing. Add one.</source>
        <translation>„%1“ hat kein „doc“, daher erfahren Aufrufer auf der Seite nichts. Ergänzen Sie es.</translation>
    </message>
    <message>
        <source>A contract, or one of its functions or events, has no doc.</source>
        <translation>Ein Vertrag, eine seiner Funktionen oder eines seiner Ereignisse hat kein doc.</translation>
    </message>
    <message>
        <source>The contract promises &apos;%1&apos;, but the mod never defines &apos;%2&apos;. Define it, or take it out of the contract.</source>
        <translation>Der Vertrag verspricht „%1“, aber der Mod definiert „%2“ nirgends. Definieren Sie die Funktion, oder streichen Sie sie aus dem Vertrag.</translation>
    </message>
    <message>
        <source>A contract&apos;s function is not in its impl table.</source>
        <translation>Eine Funktion eines Vertrags fehlt in seiner impl-Tabelle.</translation>
    </message>
    <message>
        <source>A required mod is absent or disabled.</source>
        <translation>Ein benötigter Mod fehlt oder ist deaktiviert.</translation>
    </message>
    <message>
        <source>No enabled mod provides a required service.</source>
        <translation>Kein aktivierter Mod bietet einen benötigten Dienst an.</translation>
    </message>
    <message>
        <source>This asks for the mod &apos;%1&apos; in order to call &apos;%2&apos;, which another mod may provide. Ask Services.has(&quot;%2&quot;).</source>
        <translation>Hier wird nach dem Mod „%1“ gefragt, um „%2“ aufzurufen, doch den Dienst kann auch ein anderer Mod anbieten. Fragen Sie Services.has(&quot;%2&quot;) ab.</translation>
    </message>
    <message>
        <source>A service call is guarded by asking for one of its providers.</source>
        <translation>Ein Dienstaufruf wird durch die Frage nach einem bestimmten Anbieter abgesichert.</translation>
    </message>
    <message>
        <source>This contract lacks or retypes %1, which &apos;%2&apos; has in the same version of &apos;%3&apos;. Match it, so that either mod can serve a caller.</source>
        <translation>Dieser Vertrag lässt %1 aus oder verwendet dafür andere Typen als „%2“ in derselben Version von „%3“. Gleichen Sie ihn an, damit jeder der beiden Mods einen Aufrufer bedienen kann.</translation>
    </message>
    <message>
        <source>Two contracts with one id and version differ.</source>
        <translation>Zwei Verträge mit derselben ID und Version unterscheiden sich.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; provides &apos;%2&apos;, but has no contract with that id. Add Services/%2.ulservice, or take the name out.</source>
        <translation>„%1“ bietet „%2“ an, hat aber keinen Vertrag mit dieser ID. Legen Sie Services/%2.ulservice an, oder streichen Sie den Namen.</translation>
    </message>
    <message>
        <source>A provided service has no contract.</source>
        <translation>Ein angebotener Dienst hat keinen Vertrag.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; comes from &apos;%2&apos;, which &apos;%3&apos; reaches only through &apos;%4&apos;. Declare it, in case that changes.</source>
        <translation>„%1“ stammt aus „%2“, den „%3“ nur über „%4“ erreicht. Deklarieren Sie ihn für den Fall, dass sich das ändert.</translation>
    </message>
    <message>
        <source>A mod uses another that only its dependencies depend on.</source>
        <translation>Ein Mod verwendet einen anderen, von dem nur seine Abhängigkeiten abhängen.</translation>
    </message>
    <message>
        <source>Declaring it would make a cycle, so move what both need into one of them.</source>
        <translation>Ihn zu deklarieren ergäbe einen Zyklus. Verschieben Sie daher, was beide brauchen, in einen der beiden.</translation>
    </message>
    <message>
        <source>Declare it, or guard each use and declare it as optional.</source>
        <translation>Deklarieren Sie ihn, oder sichern Sie jede Verwendung ab und deklarieren Sie ihn als optional.</translation>
    </message>
    <message>
        <source>Declare it as optional, so that it loads first.</source>
        <translation>Deklarieren Sie ihn als optional, damit er zuerst geladen wird.</translation>
    </message>
    <message>
        <source>Declare it as optional.</source>
        <translation>Deklarieren Sie ihn als optional.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; comes from &apos;%2&apos;, which &apos;%3&apos; does not depend on. %4</source>
        <translation>„%1“ stammt aus „%2“, von dem „%3“ nicht abhängt. %4</translation>
    </message>
    <message>
        <source>A required mod that is not installed may already bring it in.</source>
        <translation>Ein benötigter Mod, der nicht installiert ist, bringt ihn möglicherweise schon mit.</translation>
    </message>
    <message>
        <source>The manifest does not name the service &apos;%1&apos;, and no mod here provides it. Add it to MODULE_SERVICES or MODULE_USES.</source>
        <translation>Das Manifest nennt den Dienst „%1“ nicht, und kein Mod hier bietet ihn an. Tragen Sie ihn in MODULE_SERVICES oder MODULE_USES ein.</translation>
    </message>
    <message>
        <source>The manifest does not name the service &apos;%1&apos;. Add it to MODULE_USES.</source>
        <translation>Das Manifest nennt den Dienst „%1“ nicht. Tragen Sie ihn in MODULE_USES ein.</translation>
    </message>
    <message>
        <source>The manifest does not name the service &apos;%1&apos;. Add it to MODULE_SERVICES, or guard each call and add it to MODULE_USES.</source>
        <translation>Das Manifest nennt den Dienst „%1“ nicht. Tragen Sie ihn in MODULE_SERVICES ein, oder sichern Sie jeden Aufruf ab und tragen Sie ihn in MODULE_USES ein.</translation>
    </message>
    <message>
        <source>A mod calls a service that its manifest does not name.</source>
        <translation>Ein Mod ruft einen Dienst auf, den sein Manifest nicht nennt.</translation>
    </message>
    <message>
        <source>The service &apos;%1&apos; is optional, so this call fails without it. Test Services.has(&quot;%1&quot;) first, or move it to MODULE_SERVICES.</source>
        <translation>Der Dienst „%1“ ist optional; ohne ihn schlägt dieser Aufruf fehl. Prüfen Sie zuerst Services.has(&quot;%1&quot;), oder verschieben Sie ihn nach MODULE_SERVICES.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; comes from &apos;%2&apos;, which is optional, so this fails without it. Test for &apos;%2&apos; first, or require it.</source>
        <translation>„%1“ stammt aus dem optionalen Mod „%2“; ohne ihn schlägt das fehl. Prüfen Sie zuerst auf „%2“, oder deklarieren Sie ihn als erforderlich.</translation>
    </message>
    <message>
        <source>An optional service or mod is used without a test that it is there.</source>
        <translation>Ein optionaler Dienst oder Mod wird verwendet, ohne zu prüfen, ob er vorhanden ist.</translation>
    </message>
    <message>
        <source>The service &apos;%1&apos; has no function &apos;%2&apos;.</source>
        <translation>Der Dienst „%1“ hat keine Funktion „%2“.</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <translation>Er hat %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; defines no function &apos;%2&apos;. A handler must be a global function, or a field of a global table.</source>
        <translation>„%1“ definiert keine Funktion „%2“. Ein Handler muss eine globale Funktion oder ein Feld einer globalen Tabelle sein.</translation>
    </message>
    <message>
        <source>There is no rule &apos;%1&apos;, so this comment silences nothing.</source>
        <translation>Es gibt keine Regel „%1“, daher unterdrückt dieser Kommentar nichts.</translation>
    </message>
    <message>
        <source>An ignore comment names a rule that does not exist.</source>
        <translation>Ein ignore-Kommentar nennt eine Regel, die es nicht gibt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; never provides &apos;%2&apos;, so this call fails.</source>
        <translation>„%1“ bietet „%2“ nie an, daher schlägt dieser Aufruf fehl.</translation>
    </message>
    <message>
        <source>A mod calls a named service that its owner never provides.</source>
        <translation>Ein Mod ruft einen benannten Dienst auf, den dessen Eigentümer nie anbietet.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; never publishes &apos;%2&apos;, so this handler is never called.</source>
        <translation>„%1“ veröffentlicht „%2“ nie, daher wird dieser Handler nie aufgerufen.</translation>
    </message>
    <message>
        <source>A mod subscribes to a topic that its owner never publishes.</source>
        <translation>Ein Mod abonniert ein Thema, zu dem dessen Eigentümer nie etwas veröffentlicht.</translation>
    </message>
    <message>
        <source>The code never uses the service &apos;%1&apos;. Remove it, unless it is there for the load order.</source>
        <translation>Der Code verwendet den Dienst „%1“ nie. Entfernen Sie ihn, sofern er nicht der Ladereihenfolge dient.</translation>
    </message>
    <message>
        <source>A manifest names a service that the code never uses.</source>
        <translation>Ein Manifest nennt einen Dienst, den der Code nie verwendet.</translation>
    </message>
    <message>
        <source>A mod or a service is outside the versions that are asked for.</source>
        <translation>Ein Mod oder Dienst liegt außerhalb der verlangten Versionen.</translation>
    </message>
    <message>
        <source>The plugin &apos;%1&apos; was built for another version of Mortise.</source>
        <translation>Das Plugin „%1“ wurde für eine andere Version von Mortise gebaut.</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>Stellvertreter</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>Nicht installiert</translation>
    </message>
    <message>
        <source>It is not installed.</source>
        <translation>Er ist nicht installiert.</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <source>It comes with the game.</source>
        <translation>Er gehört zum Spiel.</translation>
    </message>
    <message>
        <source>Published by %1.</source>
        <translation>Veröffentlicht von %1.</translation>
    </message>
    <message>
        <source>Provided by %1.</source>
        <translation>Angeboten von %1.</translation>
    </message>
    <message>
        <source>No mod that loads is seen to publish it.</source>
        <translation>Kein geladener Mod veröffentlicht erkennbar etwas dazu.</translation>
    </message>
    <message>
        <source>No mod that provides it loads.</source>
        <translation>Kein Mod, der ihn anbietet, wird geladen.</translation>
    </message>
    <message>
        <source>No mod provides it.</source>
        <translation>Kein Mod bietet ihn an.</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Konflikt</translation>
    </message>
    <message>
        <source>Idle conflict</source>
        <translation>Ruhender Konflikt</translation>
    </message>
    <message>
        <source>Unbound</source>
        <translation>Ungebunden</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Nicht vorhanden</translation>
    </message>
    <message>
        <source>Undeclared</source>
        <translation>Nicht deklariert</translation>
    </message>
    <message>
        <source>Required by</source>
        <translation>Benötigt von</translation>
    </message>
    <message>
        <source>Optional for</source>
        <translation>Optional für</translation>
    </message>
    <message>
        <source>disabled</source>
        <translation>deaktiviert</translation>
    </message>
    <message>
        <source>%1 provides %2</source>
        <translation>%1 bietet %2 an</translation>
    </message>
    <message>
        <source>%1 requires %2</source>
        <translation>%1 benötigt %2</translation>
    </message>
    <message>
        <source>%1 uses %2</source>
        <translation>%1 nutzt %2</translation>
    </message>
    <message>
        <source>%1 publishes %2</source>
        <translation>%1 veröffentlicht %2</translation>
    </message>
    <message>
        <source>%1 subscribes to %2</source>
        <translation>%1 abonniert %2</translation>
    </message>
    <message>
        <source>%1 conflicts with %2</source>
        <translation>%1 steht im Konflikt mit %2</translation>
    </message>
    <message>
        <source>The conflict does not apply now.</source>
        <translation>Der Konflikt besteht derzeit nicht.</translation>
    </message>
    <message>
        <source>Another provider is bound.</source>
        <translation>Ein anderer Anbieter ist gebunden.</translation>
    </message>
    <message>
        <source>This mod does not load.</source>
        <translation>Dieser Mod wird nicht geladen.</translation>
    </message>
    <message>
        <source>Its version is outside the bound.</source>
        <translation>Die Version liegt außerhalb der Versionsgrenze.</translation>
    </message>
    <message>
        <source>The code does this, but the manifest does not declare it.</source>
        <translation>Der Code tut das, aber das Manifest deklariert es nicht.</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>It holds %1.</source>
        <translation>Es enthält %1.</translation>
    </message>
    <message numerus="yes">
        <source>+%n more</source>
        <translation>
            <numerusform>+%n weiterer</numerusform>
            <numerusform>+%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>hub</source>
        <translation>Hub</translation>
    </message>
    <message numerus="yes">
        <source>Hub of %n</source>
        <translation>
            <numerusform>Hub für %n</numerusform>
            <numerusform>Hub für %n</numerusform>
        </translation>
    </message>
    <message>
        <source>There is none in %1, so a new one is made. Check that the game looks there.</source>
        <translation>In %1 gibt es keine, daher wird eine neue angelegt. Prüfen Sie, ob das Spiel dort sucht.</translation>
    </message>
    <message>
        <source>The game will choose among %1, as all of them will be there. Your profile binds &apos;%2&apos;.</source>
        <translation>Das Spiel wird zwischen %1 wählen, da alle vorhanden sein werden. Ihr Profil bindet „%2“.</translation>
    </message>
    <message>
        <source>The game&apos;s mods folder and the workspace must be apart, and neither inside the other.</source>
        <translation>Der Mod-Ordner des Spiels und der Arbeitsbereich müssen getrennt sein, und keiner darf im anderen liegen.</translation>
    </message>
    <message>
        <source>It is left out, so that the game does not pick it as a provider.</source>
        <translation>Er wird ausgelassen, damit das Spiel ihn nicht als Anbieter wählt.</translation>
    </message>
    <message>
        <source>It is left out. %1</source>
        <translation>Er wird ausgelassen. %1</translation>
    </message>
    <message>
        <source>Apply the profile to %1</source>
        <translation>Profil auf %1 anwenden</translation>
    </message>
    <message>
        <source>%1 is not a folder that could hold %2.</source>
        <translation>%1 ist kein Ordner, der %2 enthalten könnte.</translation>
    </message>
    <message>
        <source>%1 `mortise bisect cancel` ends that search.</source>
        <translation>%1 `mortise bisect cancel` beendet diese Suche.</translation>
    </message>
    <message>
        <source>Search for a faulty mod</source>
        <translation>Nach einem fehlerhaften Mod suchen</translation>
    </message>
    <message>
        <source>End the search for a faulty mod</source>
        <translation>Suche nach einem fehlerhaften Mod beenden</translation>
    </message>
    <message>
        <source>The fault does not show with all of the mods enabled, so there is nothing to search for.</source>
        <translation>Der Fehler tritt nicht auf, wenn alle Mods aktiviert sind; es gibt also nichts zu suchen.</translation>
    </message>
    <message>
        <source>The fault shows with none of the mods enabled, so no mod causes it.</source>
        <translation>Der Fehler tritt auch ohne aktivierte Mods auf; kein Mod verursacht ihn.</translation>
    </message>
    <message>
        <source>The fault comes from &apos;%1&apos;.</source>
        <translation>Der Fehler kommt von „%1“.</translation>
    </message>
    <message>
        <source>The fault shows when these mods are enabled together: %1.</source>
        <translation>Der Fehler tritt auf, wenn diese Mods zusammen aktiviert sind: %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; requires it.</source>
        <translation>„%1“ benötigt ihn.</translation>
    </message>
    <message>
        <source>It provides &apos;%1&apos; for &apos;%2&apos;.</source>
        <translation>Er bietet „%1“ für „%2“ an.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot load beside it.</source>
        <translation>„%1“ kann nicht zusammen mit ihm geladen werden.</translation>
    </message>
    <message>
        <source>It requires the service &apos;%1&apos;, which would have no provider.</source>
        <translation>Er benötigt den Dienst „%1“, der dann keinen Anbieter hätte.</translation>
    </message>
    <message>
        <source>It requires &apos;%1&apos;, but &apos;%2&apos; provides version %3.</source>
        <translation>Er benötigt „%1“, aber „%2“ bietet Version %3 an.</translation>
    </message>
    <message>
        <source>It cannot load beside &apos;%1&apos;.</source>
        <translation>Er kann nicht zusammen mit „%1“ geladen werden.</translation>
    </message>
    <message>
        <source>It requires &apos;%1&apos;.</source>
        <translation>Er benötigt „%1“.</translation>
    </message>
    <message>
        <source>The copy in &apos;%1&apos; will count.</source>
        <translation>Künftig gilt die Kopie in „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; will provide it instead of &apos;%2&apos;.</source>
        <translation>„%1“ wird ihn anstelle von „%2“ anbieten.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; will provide it.</source>
        <translation>„%1“ wird ihn anbieten.</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Bind</source>
        <translation>Binden</translation>
    </message>
    <message>
        <source>Switch copy</source>
        <translation>Kopie wechseln</translation>
    </message>
    <message>
        <source>Will load</source>
        <translation>Wird geladen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Version %1.</source>
        <translation>Version %1.</translation>
    </message>
    <message>
        <source>There is no mod in %1. A mod is a folder with a manifest, such as a .ulmod file.</source>
        <translation>In %1 liegt kein Mod. Ein Mod ist ein Ordner mit einem Manifest, etwa einer .ulmod-Datei.</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>%1 aktualisieren</translation>
    </message>
    <message>
        <source>Install %1</source>
        <translation>%1 installieren</translation>
    </message>
    <message>
        <source>A mod cannot be installed under the name &apos;%1&apos;.</source>
        <translation>Unter dem Namen „%1“ kann kein Mod installiert werden.</translation>
    </message>
    <message>
        <source>There are several copies of it. The first of the highest version is taken.</source>
        <translation>Es gibt mehrere Kopien. Verwendet wird die erste mit der höchsten Version.</translation>
    </message>
    <message>
        <source>Cannot install &apos;%1&apos;, as something else is at %2.</source>
        <translation>„%1“ kann nicht installiert werden, da unter %2 etwas anderes liegt.</translation>
    </message>
    <message>
        <source>From version %1 back to the older %2.</source>
        <translation>Von Version %1 zurück auf die ältere %2.</translation>
    </message>
    <message>
        <source>From version %1 to %2.</source>
        <translation>Von Version %1 auf %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not in the workspace&apos;s own folder. Disable it instead.</source>
        <translation>„%1“ liegt nicht im Ordner des Arbeitsbereichs. Deaktivieren Sie ihn stattdessen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the workspace itself. Open the folder that holds it instead.</source>
        <translation>„%1“ ist der Arbeitsbereich selbst. Öffnen Sie stattdessen den übergeordneten Ordner.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies behind the link %2, and Mortise does not change what a link leads to.</source>
        <translation>„%1“ liegt hinter dem Link %2, und Mortise ändert das Ziel eines Links nicht.</translation>
    </message>
    <message>
        <source>It was a link. The folder that it led to stays as it is.</source>
        <translation>Er war ein Link. Der Ordner, auf den er zeigte, bleibt unverändert.</translation>
    </message>
    <message>
        <source>The files that you added are kept: %1.</source>
        <translation>Die von Ihnen hinzugefügten Dateien bleiben erhalten: %1.</translation>
    </message>
    <message>
        <source>These files were edited since it was installed, and the edits will go: %1. Undo brings them back.</source>
        <translation>Diese Dateien wurden seit der Installation bearbeitet, und die Änderungen gehen verloren: %1. Rückgängigmachen stellt sie wieder her.</translation>
    </message>
    <message>
        <source>The new version replaces files that you added: %1. Undo brings them back.</source>
        <translation>Die neue Version ersetzt von Ihnen hinzugefügte Dateien: %1. Rückgängigmachen stellt sie wieder her.</translation>
    </message>
    <message>
        <source>These mods run only inside their game, so you or a command must judge each trial.</source>
        <translation>Diese Mods laufen nur in ihrem Spiel, daher müssen Sie oder ein Befehl jeden Versuch beurteilen.</translation>
    </message>
    <message>
        <source>The trial cannot be run: %1.</source>
        <translation>Der Versuch kann nicht ausgeführt werden: %1.</translation>
    </message>
    <message>
        <source>The search was cancelled.</source>
        <translation>Die Suche wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The trial cannot be run: its command ended with status %1.</source>
        <translation>Der Versuch kann nicht ausgeführt werden: Sein Befehl endete mit Status %1.</translation>
    </message>
    <message>
        <source>Two mods would both need the folder &apos;%1&apos;.</source>
        <translation>Zwei Mods bräuchten beide den Ordner „%1“.</translation>
    </message>
    <message>
        <source>These files were added or changed in the game&apos;s folder, and are left as they are: %1.</source>
        <translation>Diese Dateien wurden im Ordner des Spiels hinzugefügt oder geändert und bleiben, wie sie sind: %1.</translation>
    </message>
    <message>
        <source>There is no profile &apos;%1&apos;.</source>
        <translation>Es gibt kein Profil „%1“.</translation>
    </message>
    <message>
        <source>Its last good copy is used.</source>
        <translation>Die letzte intakte Kopie wird verwendet.</translation>
    </message>
    <message>
        <source>It has no good copy, so the profile starts afresh.</source>
        <translation>Es gibt keine intakte Kopie, daher wird das Profil neu angelegt.</translation>
    </message>
    <message>
        <source>Restore the profile %1</source>
        <translation>Profil %1 wiederherstellen</translation>
    </message>
    <message>
        <source>%1 The damaged file is kept as %2.</source>
        <translation>%1 Die beschädigte Datei wird als %2 aufbewahrt.</translation>
    </message>
    <message>
        <source>A profile&apos;s name has 1 to %1 characters and no slash, and does not start with a dot or a space.</source>
        <translation>Ein Profilname hat 1 bis %1 Zeichen, enthält keinen Schrägstrich und beginnt nicht mit einem Punkt oder Leerzeichen.</translation>
    </message>
    <message>
        <source>There is already a profile &apos;%1&apos;.</source>
        <translation>Es gibt bereits ein Profil „%1“.</translation>
    </message>
    <message>
        <source>Create the profile %1</source>
        <translation>Profil %1 anlegen</translation>
    </message>
    <message>
        <source>Copy the profile %1 to %2</source>
        <translation>Profil %1 nach %2 kopieren</translation>
    </message>
    <message>
        <source>Rename the profile %1 to %2</source>
        <translation>Profil %1 in %2 umbenennen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the active profile. Switch to another one first.</source>
        <translation>„%1“ ist das aktive Profil. Wechseln Sie zuerst zu einem anderen.</translation>
    </message>
    <message>
        <source>Delete the profile %1</source>
        <translation>Profil %1 löschen</translation>
    </message>
    <message>
        <source>Switch to the profile %1</source>
        <translation>Zum Profil %1 wechseln</translation>
    </message>
    <message>
        <source>Export the profile %1</source>
        <translation>Profil %1 exportieren</translation>
    </message>
    <message>
        <source>A search for a faulty mod is under way. Finish or cancel it first.</source>
        <translation>Es läuft eine Suche nach einem fehlerhaften Mod. Schließen Sie sie zuerst ab, oder brechen Sie sie ab.</translation>
    </message>
    <message>
        <source>Enable %1</source>
        <translation>%1 aktivieren</translation>
    </message>
    <message>
        <source>Clear the leftover dependencies</source>
        <translation>Verwaiste Abhängigkeiten aufräumen</translation>
    </message>
    <message>
        <source>Use the copy of %1 in %2</source>
        <translation>Die Kopie von %1 in %2 verwenden</translation>
    </message>
    <message>
        <source>Choose %1 for %2</source>
        <translation>%1 für %2 wählen</translation>
    </message>
    <message>
        <source>Fix my setup</source>
        <translation>Mod-Auswahl reparieren</translation>
    </message>
    <message>
        <source>Import the profile %1</source>
        <translation>Profil %1 importieren</translation>
    </message>
    <message>
        <source>It is not installed. The profile keeps its entry.</source>
        <translation>Er ist nicht installiert. Das Profil behält seinen Eintrag.</translation>
    </message>
    <message>
        <source>It lacks &apos;%1&apos;, called by %2.</source>
        <translation>Ihm fehlt „%1“, aufgerufen von %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would go without, as it asks for &apos;%2&apos;.</source>
        <translation>„%1“ ginge leer aus, da er „%2“ verlangt.</translation>
    </message>
    <message>
        <source>Only the link %1 goes. What it leads to stays.</source>
        <translation>Nur der Link %1 wird entfernt. Sein Ziel bleibt erhalten.</translation>
    </message>
    <message>
        <source>%1 goes, and is kept for undo.</source>
        <translation>%1 wird entfernt und zum Rückgängigmachen aufbewahrt.</translation>
    </message>
    <message>
        <source>other copy</source>
        <translation>andere Kopie</translation>
    </message>
    <message>
        <source>stand-in</source>
        <translation>Stellvertreter</translation>
    </message>
    <message>
        <source>enabled</source>
        <translation>aktiviert</translation>
    </message>
    <message>
        <source>dependency</source>
        <translation>Abhängigkeit</translation>
    </message>
    <message>
        <source>It comes from a library folder.</source>
        <translation>Er stammt aus einem Bibliotheksordner.</translation>
    </message>
    <message>
        <source>It is one of the mods that you chose.</source>
        <translation>Er gehört zu den Mods, die Sie gewählt haben.</translation>
    </message>
    <message>
        <source>It is installed, and has not been disabled.</source>
        <translation>Er ist installiert und wurde nicht deaktiviert.</translation>
    </message>
    <message>
        <source>It was enabled as a dependency, and nothing needs it any longer.</source>
        <translation>Er wurde als Abhängigkeit aktiviert und wird nicht mehr gebraucht.</translation>
    </message>
    <message>
        <source>It is a dependency of &apos;%1&apos;, which you chose: %2.</source>
        <translation>Er ist eine Abhängigkeit von „%1“, den Sie gewählt haben: %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can use it.</source>
        <translation>„%1“ kann ihn nutzen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; requires its service &apos;%2&apos;.</source>
        <translation>„%1“ benötigt seinen Dienst „%2“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can use its service &apos;%2&apos;.</source>
        <translation>„%1“ kann seinen Dienst „%2“ nutzen.</translation>
    </message>
    <message>
        <source>It lacks &quot;format&quot;: %1.</source>
        <translation>Es fehlt &quot;format&quot;: %1.</translation>
    </message>
    <message>
        <source>%1 was written by a newer version of Mortise, and is left as it is.</source>
        <translation>%1 wurde von einer neueren Version von Mortise geschrieben und bleibt unverändert.</translation>
    </message>
    <message>
        <source>%1 is damaged. %2</source>
        <translation>%1 ist beschädigt. %2</translation>
    </message>
    <message>
        <source>enabled as a dependency</source>
        <translation>als Abhängigkeit aktiviert</translation>
    </message>
    <message>
        <source>It needs &quot;mods&quot;, and that, &quot;providers&quot; and &quot;copies&quot; must each map names to text.</source>
        <translation>&quot;mods&quot; ist erforderlich, und &quot;mods&quot;, &quot;providers&quot; und &quot;copies&quot; müssen jeweils Namen auf Text abbilden.</translation>
    </message>
    <message>
        <source>The mod &apos;%1&apos; must be &quot;enabled&quot;, &quot;dependency&quot; or &quot;disabled&quot;.</source>
        <translation>Der Mod „%1“ muss &quot;enabled&quot;, &quot;dependency&quot; oder &quot;disabled&quot; sein.</translation>
    </message>
    <message>
        <source>provider of %1</source>
        <translation>Anbieter von %1</translation>
    </message>
    <message>
        <source>copy of %1</source>
        <translation>Kopie von %1</translation>
    </message>
    <message>
        <source>not chosen</source>
        <translation>nicht gewählt</translation>
    </message>
    <message>
        <source>Opening was cancelled.</source>
        <translation>Das Öffnen wurde abgebrochen.</translation>
    </message>
    <message>
        <source>This folder lies more than %1 levels deep, so it is not read.</source>
        <translation>Dieser Ordner liegt mehr als %1 Ebenen tief und wird daher nicht gelesen.</translation>
    </message>
    <message>
        <source>The link &apos;%1&apos; leads nowhere, or round in a loop. Mend or remove it.</source>
        <translation>Der Link „%1“ führt ins Leere oder im Kreis. Reparieren oder entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>The link &apos;%1&apos; makes a loop, as it leads to a folder that holds it. It is not followed.</source>
        <translation>Der Link „%1“ bildet eine Schleife, da er auf einen Ordner zeigt, der ihn enthält. Er wird nicht verfolgt.</translation>
    </message>
    <message>
        <source>Changes in &apos;%1&apos; will go unseen: %2.</source>
        <translation>Änderungen in „%1“ bleiben unbemerkt: %2.</translation>
    </message>
    <message>
        <source>The mod has no script &apos;%1&apos;.</source>
        <translation>Der Mod hat kein Skript „%1“.</translation>
    </message>
    <message>
        <source>There are no mods in &apos;%1&apos;. A mod is a folder with a manifest, such as a .ulmod file.</source>
        <translation>In „%1“ gibt es keine Mods. Ein Mod ist ein Ordner mit einem Manifest, etwa einer .ulmod-Datei.</translation>
    </message>
    <message>
        <source>no provider</source>
        <translation>kein Anbieter</translation>
    </message>
    <message>
        <source>%1 provides version %2</source>
        <translation>%1 bietet Version %2 an</translation>
    </message>
    <message>
        <source>It stands in for the game&apos;s own mod, which an enabled mod needs.</source>
        <translation>Er vertritt einen Mod des Spiels, den ein aktivierter Mod braucht.</translation>
    </message>
    <message>
        <source>It is enabled, and has all that it requires.</source>
        <translation>Er ist aktiviert und hat alles, was er benötigt.</translation>
    </message>
    <message>
        <source>It is disabled.</source>
        <translation>Er ist deaktiviert.</translation>
    </message>
    <message>
        <source>The copy in &apos;%1&apos; counts instead.</source>
        <translation>Stattdessen gilt die Kopie in „%1“.</translation>
    </message>
    <message>
        <source>It is a stand-in that no enabled mod needs.</source>
        <translation>Er ist ein Stellvertreter, den kein aktivierter Mod braucht.</translation>
    </message>
    <message>
        <source>comes with the game</source>
        <translation>gehört zum Spiel</translation>
    </message>
    <message>
        <source>not installed</source>
        <translation>nicht installiert</translation>
    </message>
    <message>
        <source>loads</source>
        <translation>lädt</translation>
    </message>
    <message>
        <source>states no version</source>
        <translation>nennt keine Version</translation>
    </message>
    <message>
        <source>has version %1</source>
        <translation>hat Version %1</translation>
    </message>
    <message>
        <source>It provides &apos;%1&apos;, but its Services folder has no contract with that id.</source>
        <translation>Er bietet „%1“ an, aber sein Ordner Services enthält keinen Vertrag mit dieser ID.</translation>
    </message>
    <message>
        <source>Its manifest is unusable. %1</source>
        <translation>Sein Manifest ist unbrauchbar. %1</translation>
    </message>
    <message>
        <source>Its contract for &apos;%1&apos; is unusable. %2</source>
        <translation>Sein Vertrag für „%1“ ist unbrauchbar. %2</translation>
    </message>
    <message>
        <source>It requires the service &apos;%1&apos;, which no mod provides.</source>
        <translation>Er benötigt den Dienst „%1“, den kein Mod anbietet.</translation>
    </message>
    <message>
        <source>It requires the mod &apos;%1&apos;, which is not installed.</source>
        <translation>Er benötigt den Mod „%1“, der nicht installiert ist.</translation>
    </message>
    <message>
        <source>It requires the mod &apos;%1&apos;, which is disabled.</source>
        <translation>Er benötigt den Mod „%1“, der deaktiviert ist.</translation>
    </message>
    <message>
        <source>It requires the service &apos;%1&apos;, which only disabled mods provide: %2.</source>
        <translation>Er benötigt den Dienst „%1“, den nur deaktivierte Mods anbieten: %2.</translation>
    </message>
    <message>
        <source>It asks for &apos;%1&apos;, but &apos;%2&apos; states no version.</source>
        <translation>Er verlangt „%1“, aber „%2“ nennt keine Version.</translation>
    </message>
    <message>
        <source>It asks for &apos;%1&apos;, but &apos;%2&apos; has version %3.</source>
        <translation>Er verlangt „%1“, aber „%2“ hat Version %3.</translation>
    </message>
    <message>
        <source>It cannot load beside &apos;%1&apos;, which is enabled.</source>
        <translation>Er kann nicht zusammen mit dem aktivierten Mod „%1“ geladen werden.</translation>
    </message>
    <message>
        <source>It requires &apos;%1&apos;, which the game loads after all other mods.</source>
        <translation>Er benötigt „%1“, den das Spiel nach allen anderen Mods lädt.</translation>
    </message>
    <message>
        <source>It is caught in a cycle of dependencies: %1.</source>
        <translation>Er steckt in einem Zyklus von Abhängigkeiten: %1.</translation>
    </message>
    <message>
        <source>It requires the service &apos;%1&apos;, whose provider &apos;%2&apos; is refused.</source>
        <translation>Er benötigt den Dienst „%1“, dessen Anbieter „%2“ abgelehnt wird.</translation>
    </message>
    <message>
        <source>It waits for the optional mod &apos;%1&apos;, which is installed but refused.</source>
        <translation>Er wartet auf den optionalen Mod „%1“, der installiert ist, aber abgelehnt wird.</translation>
    </message>
    <message>
        <source>It requires the mod &apos;%1&apos;, which is refused.</source>
        <translation>Er benötigt den Mod „%1“, der abgelehnt wird.</translation>
    </message>
    <message>
        <source>The cause lies with &apos;%1&apos;.</source>
        <translation>Die Ursache liegt bei „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not installed.</source>
        <translation>„%1“ ist nicht installiert.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is to be disabled.</source>
        <translation>„%1“ soll deaktiviert werden.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is to be the provider of &apos;%2&apos;.</source>
        <translation>„%1“ soll der Anbieter von „%2“ sein.</translation>
    </message>
    <message>
        <source>Only one copy of &apos;%1&apos; can load.</source>
        <translation>Nur eine Kopie von „%1“ kann geladen werden.</translation>
    </message>
    <message>
        <source>All mods must use the same provider of &apos;%1&apos;.</source>
        <translation>Alle Mods müssen denselben Anbieter von „%1“ verwenden.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is broken. %2</source>
        <translation>„%1“ ist fehlerhaft. %2</translation>
    </message>
    <message>
        <source>The game refuses mods that wait for each other: %1.</source>
        <translation>Das Spiel lehnt Mods ab, die aufeinander warten: %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot load beside &apos;%2&apos;.</source>
        <translation>„%1“ kann nicht zusammen mit „%2“ geladen werden.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; states no version</source>
        <translation>„%1“ nennt keine Version</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has version %2</source>
        <translation>„%1“ hat Version %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; requires the service &apos;%2&apos;, offered by %3.</source>
        <translation>„%1“ benötigt den Dienst „%2“, angeboten von %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; requires the service &apos;%2&apos;, which no installed mod provides.</source>
        <translation>„%1“ benötigt den Dienst „%2“, den kein installierter Mod anbietet.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; requires the service &apos;%2&apos;, but %3.</source>
        <translation>„%1“ benötigt den Dienst „%2“, aber %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; works only with &apos;%2&apos;, but %3.</source>
        <translation>„%1“ funktioniert nur mit „%2“, aber %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; requires &apos;%2&apos;, which the game loads after all other mods.</source>
        <translation>„%1“ benötigt „%2“, den das Spiel nach allen anderen Mods lädt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; requires &apos;%2&apos;.</source>
        <translation>„%1“ benötigt „%2“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; requires &apos;%2&apos;, which is not installed.</source>
        <translation>„%1“ benötigt „%2“, der nicht installiert ist.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; requires &apos;%2&apos;, but %3.</source>
        <translation>„%1“ benötigt „%2“, aber %3.</translation>
    </message>
    <message>
        <source>The search for a plan ran out of time. Ask for fewer mods at once.</source>
        <translation>Die Suche nach einem Plan hat zu lange gedauert. Geben Sie weniger Mods auf einmal an.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would be refused. %2</source>
        <translation>„%1“ würde abgelehnt. %2</translation>
    </message>
    <message>
        <source>Your choice could not be saved in &apos;%1&apos;.</source>
        <translation>Ihre Wahl konnte nicht in „%1“ gespeichert werden.</translation>
    </message>
    <message>
        <source>It is a %1 mod, which runs only inside its game.</source>
        <translation>Er ist ein %1-Mod, der nur in seinem Spiel läuft.</translation>
    </message>
    <message>
        <source>No language that is installed can run &apos;%1&apos;.</source>
        <translation>Keine installierte Sprache kann „%1“ ausführen.</translation>
    </message>
    <message>
        <source>This kind of mod cannot evaluate code.</source>
        <translation>Diese Art von Mod kann keinen Code auswerten.</translation>
    </message>
    <message>
        <source>The run sent something that is not a record.</source>
        <translation>Der Lauf hat etwas gesendet, das kein Eintrag ist.</translation>
    </message>
    <message>
        <source>%1 %2 (retained)</source>
        <translation>%1 %2 (vorgehalten)</translation>
    </message>
    <message>
        <source>%1 %2 failed: %3</source>
        <translation>%1 %2 fehlgeschlagen: %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a log from a newer version of Mortise.</source>
        <translation>„%1“ ist ein Protokoll aus einer neueren Version von Mortise.</translation>
    </message>
    <message>
        <source>Cannot write &apos;%1&apos;: %2</source>
        <translation>„%1“ kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>Cannot read &apos;%1&apos;: %2</source>
        <translation>„%1“ kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>Line %1 of &apos;%2&apos; is not a record of a run. %3</source>
        <translation>Zeile %1 von „%2“ ist kein Eintrag eines Laufs. %3</translation>
    </message>
    <message>
        <source>It requires the mod &apos;%1&apos;, which did not start.</source>
        <translation>Er benötigt den Mod „%1“, der nicht gestartet ist.</translation>
    </message>
    <message>
        <source>It requires the service &apos;%1&apos;, whose provider &apos;%2&apos; did not start.</source>
        <translation>Er benötigt den Dienst „%1“, dessen Anbieter „%2“ nicht gestartet ist.</translation>
    </message>
    <message>
        <source>&apos;frames&apos; must be a whole number, 0 or more.</source>
        <translation>„frames“ muss eine ganze Zahl ab 0 sein.</translation>
    </message>
    <message>
        <source>&apos;paths&apos; must be a list of absolute paths.</source>
        <translation>„paths“ muss eine Liste absoluter Pfade sein.</translation>
    </message>
    <message>
        <source>A command is an object whose &apos;do&apos; is one of: %1.</source>
        <translation>Ein Befehl ist ein Objekt, dessen „do“ einer dieser Werte ist: %1.</translation>
    </message>
    <message>
        <source>The command &apos;%1&apos; needs the string &apos;%2&apos;.</source>
        <translation>Der Befehl „%1“ braucht den String „%2“.</translation>
    </message>
    <message>
        <source>The run has ended.</source>
        <translation>Der Lauf ist beendet.</translation>
    </message>
    <message>
        <source>The run was killed, or crashed.</source>
        <translation>Der Lauf wurde abgebrochen oder ist abgestürzt.</translation>
    </message>
    <message>
        <source>The run ended with status %1.</source>
        <translation>Der Lauf endete mit Status %1.</translation>
    </message>
    <message>
        <source>Cannot start &apos;%1&apos;: %2</source>
        <translation>„%1“ kann nicht gestartet werden: %2</translation>
    </message>
    <message>
        <source>Mod &apos;%1&apos; is not loaded.</source>
        <translation>Der Mod „%1“ ist nicht geladen.</translation>
    </message>
    <message>
        <source>Mod &apos;%1&apos; has no script that is loaded.</source>
        <translation>Der Mod „%1“ hat kein geladenes Skript.</translation>
    </message>
    <message>
        <source>There is no scene &apos;%1&apos;.</source>
        <translation>Es gibt keine Szene „%1“.</translation>
    </message>
    <message>
        <source>Mod &apos;%1&apos; has no system &apos;%2&apos;.</source>
        <translation>Der Mod „%1“ hat kein System „%2“.</translation>
    </message>
    <message>
        <source>Mod &apos;%1&apos; is stuck where it cannot be interrupted, so the run ends after %2 s.</source>
        <translation>Der Mod „%1“ hängt an einer Stelle, an der er sich nicht unterbrechen lässt, daher endet der Lauf nach %2 s.</translation>
    </message>
    <message>
        <source>Mod &apos;%1&apos; crashed (%2), so the run ends.</source>
        <translation>Der Mod „%1“ ist abgestürzt (%2), daher endet der Lauf.</translation>
    </message>
    <message>
        <source>The run crashed (%2) outside any mod&apos;s callback.</source>
        <translation>Der Lauf ist außerhalb der Callbacks der Mods abgestürzt (%2).</translation>
    </message>
    <message>
        <source>Mod &apos;%1&apos; made the process exit, so the run ends.</source>
        <translation>Der Mod „%1“ hat den Prozess beendet, daher endet der Lauf.</translation>
    </message>
    <message>
        <source>There are too many arguments: it takes %1.</source>
        <translation>Zu viele Argumente: Die Funktion erwartet %1 (too many).</translation>
    </message>
    <message>
        <source>Its provider has no function of that name any more.</source>
        <translation>Der Anbieter hat keine Funktion dieses Namens mehr (no function).</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a global of mod &apos;%2&apos;, and each mod&apos;s globals are its own. Have &apos;%2&apos; provide a service, declare it, and call it through Services.</source>
        <translation>„%1“ ist eine globale Variable des Mods „%2“, und jeder Mod hat seine eigenen. Lassen Sie „%2“ einen Dienst anbieten, deklarieren Sie ihn, und rufen Sie ihn über Services auf.</translation>
    </message>
    <message>
        <source>There is no function &apos;%1&apos;.</source>
        <translation>Es gibt keine Funktion „%1“ (no function).</translation>
    </message>
    <message>
        <source>Lua&apos;s memory is over its limit of %1 MiB, and mod &apos;%2&apos; holds the most: about %3 MiB.</source>
        <translation>Der Speicher von Lua überschreitet das Limit von %1 MiB, und der Mod „%2“ belegt am meisten: etwa %3 MiB.</translation>
    </message>
    <message>
        <source>The callback is out of time.</source>
        <translation>Die Zeit des Callbacks ist abgelaufen.</translation>
    </message>
    <message>
        <source>A mod in this call has stopped.</source>
        <translation>Ein Mod in diesem Aufruf wurde gestoppt (stopped).</translation>
    </message>
    <message>
        <source>Lua&apos;s stack is full.</source>
        <translation>Der Stack von Lua ist voll.</translation>
    </message>
    <message>
        <source>The table &apos;%1&apos; of mod &apos;%2&apos; has no function for %3, which the contract of &apos;%4&apos; lists.</source>
        <translation>Die Tabelle „%1“ des Mods „%2“ hat keine Funktion für %3, obwohl der Vertrag von „%4“ das vorsieht (no function).</translation>
    </message>
    <message>
        <source>Mod &apos;%1&apos; has no table &apos;%2&apos;, which the contract of &apos;%3&apos; names as its &apos;impl&apos;.</source>
        <translation>Der Mod „%1“ hat keine Tabelle „%2“, die der Vertrag von „%3“ als „impl“ nennt.</translation>
    </message>
    <message>
        <source>The state of mod &apos;%1&apos; has been freed.</source>
        <translation>Der Zustand des Mods „%1“ wurde freigegeben.</translation>
    </message>
    <message>
        <source>JSON cannot hold &apos;%1&apos;, which is part of a cycle.</source>
        <translation>JSON kann „%1“ nicht darstellen: Es ist Teil eines Zyklus.</translation>
    </message>
    <message>
        <source>JSON cannot hold &apos;%1&apos;, which is a function or a coroutine.</source>
        <translation>JSON kann „%1“ nicht darstellen: Es ist eine Funktion oder Koroutine.</translation>
    </message>
    <message>
        <source>JSON cannot hold &apos;%1&apos;, which is not a finite number.</source>
        <translation>JSON kann „%1“ nicht darstellen: Es ist keine endliche Zahl.</translation>
    </message>
    <message>
        <source>JSON cannot hold &apos;%1&apos;, whose text is not UTF-8.</source>
        <translation>JSON kann „%1“ nicht darstellen: Der Text ist kein UTF-8.</translation>
    </message>
    <message>
        <source>JSON cannot hold &apos;%1&apos;, whose keys are neither 1..n nor all strings.</source>
        <translation>JSON kann „%1“ nicht darstellen: Die Schlüssel sind weder 1..n noch ausschließlich Strings.</translation>
    </message>
    <message numerus="yes">
        <source>The JSON value is deeper than %n level(s), at &apos;%1&apos;.</source>
        <translation>
            <numerusform>Der JSON-Wert ist bei „%1“ tiefer als %n Ebene.</numerusform>
            <numerusform>Der JSON-Wert ist bei „%1“ tiefer als %n Ebenen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The JSON value is larger than %1 bytes, at &apos;%2&apos;.</source>
        <translation>Der JSON-Wert ist bei „%2“ größer als %1 Bytes.</translation>
    </message>
    <message>
        <source>&apos;print&apos; takes at most %1 bytes.</source>
        <translation>„print“ nimmt höchstens %1 Bytes an.</translation>
    </message>
    <message>
        <source>This function belongs to a mod that has been unloaded.</source>
        <translation>Diese Funktion gehört zu einem Mod, der entladen wurde.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a name in a string, but got %2.</source>
        <translation>„%1“ braucht einen Namen als String, erhielt aber %2 (name).</translation>
    </message>
    <message>
        <source>an expression</source>
        <translation>ein Ausdruck</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>This long comment is never closed.</source>
        <translation>Dieser lange Kommentar wird nie geschlossen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>This string is not closed on its line.</source>
        <translation>Dieser String wird in seiner Zeile nicht geschlossen.</translation>
    </message>
    <message>
        <source>This string has an escape that Lua does not know. Write &apos;\\&apos; for a backslash.</source>
        <translation>Dieser String enthält eine Escape-Sequenz, die Lua nicht kennt. Schreiben Sie „\\“ für einen Backslash.</translation>
    </message>
    <message>
        <source>This long string is never closed.</source>
        <translation>Dieser lange String wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Lua writes &apos;!=&apos; as &apos;~=&apos;.</source>
        <translation>In Lua schreibt man „!=“ als „~=“.</translation>
    </message>
    <message>
        <source>The byte 0x%1 has no meaning in Lua. Is this a text file, saved as UTF-8?</source>
        <translation>Das Byte 0x%1 hat in Lua keine Bedeutung. Ist dies eine als UTF-8 gespeicherte Textdatei?</translation>
    </message>
    <message>
        <source>The character &apos;%1&apos; (U+%2) has no meaning here.</source>
        <translation>Das Zeichen „%1“ (U+%2) hat hier keine Bedeutung.</translation>
    </message>
    <message>
        <source>This is nested deeper than Lua&apos;s limit of %1 levels.</source>
        <translation>Die Verschachtelung überschreitet das Lua-Limit von %1 Ebenen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; to close the &apos;%2&apos; on line %3</source>
        <translation>„%1“ als Abschluss von „%2“ in Zeile %3</translation>
    </message>
    <message>
        <source>Expected %1, but the file ends here.</source>
        <translation>Erwartet wurde %1, aber die Datei endet hier.</translation>
    </message>
    <message>
        <source>Expected %1, but found &apos;%2&apos;.</source>
        <translation>Erwartet wurde %1, gefunden wurde „%2“.</translation>
    </message>
    <message>
        <source>This expression chains more than %1 operations. Split it up.</source>
        <translation>Dieser Ausdruck verkettet mehr als %1 Operationen. Teilen Sie ihn auf.</translation>
    </message>
    <message>
        <source>No label &apos;%1&apos; is in reach of this &apos;goto&apos;.</source>
        <translation>Von diesem „goto“ aus ist keine Sprungmarke „%1“ erreichbar.</translation>
    </message>
    <message>
        <source>A function can have at most %1 local variables.</source>
        <translation>Eine Funktion kann höchstens %1 lokale Variablen haben.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is constant, so it cannot be assigned to.</source>
        <translation>„%1“ ist konstant und erlaubt keine Zuweisung.</translation>
    </message>
    <message>
        <source>&apos;...&apos; can be used only in a function that has it as a parameter.</source>
        <translation>„...“ ist nur in einer Funktion erlaubt, die es als Parameter hat.</translation>
    </message>
    <message>
        <source>This &apos;break&apos; is not inside a loop.</source>
        <translation>Dieses „break“ steht in keiner Schleife.</translation>
    </message>
    <message>
        <source>More than %1 jumps wait for their label here.</source>
        <translation>Hier warten mehr als %1 Sprünge auf ihre Sprungmarke.</translation>
    </message>
    <message>
        <source>More than %1 labels are in reach here.</source>
        <translation>Hier sind mehr als %1 Sprungmarken erreichbar.</translation>
    </message>
    <message>
        <source>The label &apos;%1&apos; is already defined.</source>
        <translation>Die Sprungmarke „%1“ ist bereits definiert.</translation>
    </message>
    <message>
        <source>This &apos;goto&apos; jumps into the scope of the local &apos;%1&apos;.</source>
        <translation>Dieses „goto“ springt in den Gültigkeitsbereich der lokalen Variablen „%1“.</translation>
    </message>
    <message>
        <source>a statement</source>
        <translation>eine Anweisung</translation>
    </message>
    <message>
        <source>A counting &apos;for&apos; takes a start, a limit and perhaps a step.</source>
        <translation>Ein zählendes „for“ erwartet einen Startwert, einen Endwert und optional eine Schrittweite.</translation>
    </message>
    <message>
        <source>A local can be &lt;const&gt; or &lt;close&gt;, not &lt;%1&gt;.</source>
        <translation>Eine lokale Variable kann &lt;const&gt; oder &lt;close&gt; sein, nicht &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>Only one local of a statement can be &lt;close&gt;.</source>
        <translation>Nur eine lokale Variable einer Anweisung kann &lt;close&gt; sein.</translation>
    </message>
    <message>
        <source>the end of the block after &apos;return&apos;</source>
        <translation>das Ende des Blocks nach „return“</translation>
    </message>
    <message>
        <source>Only a variable or a field can be assigned to.</source>
        <translation>Nur einer Variablen oder einem Feld kann etwas zugewiesen werden.</translation>
    </message>
    <message>
        <source>&apos;=&apos; or a call&apos;s arguments</source>
        <translation>„=“ oder die Argumentliste eines Aufrufs</translation>
    </message>
    <message>
        <source>A contract is read and never run, so it can hold only constant locals and one &apos;return { … }&apos;.</source>
        <translation>Ein Vertrag wird gelesen und nie ausgeführt. Er darf daher nur konstante lokale Variablen und ein „return { … }“ enthalten.</translation>
    </message>
    <message>
        <source>A contract must end with &apos;return { … }&apos;.</source>
        <translation>Ein Vertrag muss mit „return { … }“ enden.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a constant local. For text, put it in quotes.</source>
        <translation>„%1“ ist keine konstante lokale Variable. Text gehört in Anführungszeichen.</translation>
    </message>
    <message>
        <source>A contract is read and never run, so its values must be literals, tables, constant locals, or strings joined by &apos;..&apos;.</source>
        <translation>Ein Vertrag wird gelesen und nie ausgeführt. Seine Werte müssen daher Literale, Tabellen, konstante lokale Variablen oder mit „..“ verkettete Strings sein.</translation>
    </message>
    <message>
        <source>In a contract, &apos;..&apos; joins only strings.</source>
        <translation>In einem Vertrag verkettet „..“ nur Strings.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a string.</source>
        <translation>„%1“ muss ein String sein.</translation>
    </message>
    <message>
        <source>This string is joined through more than %1 levels.</source>
        <translation>Dieser String ist über mehr als %1 Ebenen verkettet.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a table.</source>
        <translation>„%1“ muss eine Tabelle sein.</translation>
    </message>
    <message>
        <source>Each entry of &apos;%1&apos; needs a name, as in &apos;name = …&apos;.</source>
        <translation>Jeder Eintrag von „%1“ braucht einen Namen, wie in „name = …“.</translation>
    </message>
    <message>
        <source>With its locals written out, this contract is larger than %1 MiB.</source>
        <translation>Mit ausgeschriebenen lokalen Variablen ist dieser Vertrag größer als %1 MiB.</translation>
    </message>
    <message>
        <source>The contract has no id. Add id = &quot;%1&quot;.</source>
        <translation>Der Vertrag hat keine ID. Ergänzen Sie id = &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>&apos;version&apos; must be a number, such as 2.</source>
        <translation>„version“ muss eine Zahl sein, etwa 2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not built in or under &apos;types&apos;, so every value passes.</source>
        <translation>„%1“ ist weder eingebaut noch unter „types“ definiert, daher ist jeder Wert zulässig.</translation>
    </message>
    <message>
        <source>Change to &apos;%1&apos;</source>
        <translation>In „%1“ ändern</translation>
    </message>
    <message>
        <source>A bound is a name, one of &lt; &lt;= = &gt;= &gt;, and a version, as in &apos;tides &gt;= 2&apos;.</source>
        <translation>Eine Versionsgrenze besteht aus einem Namen, einem der Zeichen &lt; &lt;= = &gt;= &gt; und einer Version, wie in „tides &gt;= 2“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a known key, so this line has no effect.</source>
        <translation>„%1“ ist kein bekannter Schlüssel, daher ist diese Zeile wirkungslos.</translation>
    </message>
    <message>
        <source>No &apos;:&apos; follows &apos;%1&apos;, so this line has no effect.</source>
        <translation>Auf „%1“ folgt kein „:“, daher ist diese Zeile wirkungslos.</translation>
    </message>
    <message>
        <source>This file has NUL bytes, so it is not text, or is UTF-16 without a byte order mark. Save it as UTF-8.</source>
        <translation>Diese Datei enthält NUL-Bytes, ist also kein Text oder UTF-16 ohne Byte Order Mark. Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a second contract with the id &apos;%2&apos;. Remove one of them.</source>
        <translation>„%1“ ist ein zweiter Vertrag mit der ID „%2“. Entfernen Sie einen der beiden.</translation>
    </message>
    <message>
        <source>A mod has one manifest, but this one has &apos;%1&apos; and &apos;%2&apos;. Remove one of them.</source>
        <translation>Ein Mod hat ein einziges Manifest, dieser hat aber „%1“ und „%2“. Entfernen Sie eines der beiden.</translation>
    </message>
    <message>
        <source>The remote interface &apos;%1&apos; of &apos;%2&apos; has no function &apos;%3&apos;.</source>
        <translation>Das Remote-Interface „%1“ von „%2“ hat keine Funktion „%3“.</translation>
    </message>
    <message>
        <source>mod-list.json cannot be read, so every mod counts as enabled. %1</source>
        <translation>mod-list.json ist nicht lesbar, daher gilt jeder Mod als aktiviert. %1</translation>
    </message>
    <message>
        <source>&apos;dependencies&apos; must be a list of strings.</source>
        <translation>„dependencies“ muss eine Liste von Strings sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a dependency. Write it like &apos;name&apos; or &apos;? name &gt;= 1.2.0&apos;.</source>
        <translation>„%1“ ist keine Abhängigkeit. Schreiben Sie sie wie „name“ oder „? name &gt;= 1.2.0“.</translation>
    </message>
    <message>
        <source>Factorio loads this mod only from a file called &apos;%1.zip&apos;, not &apos;%2&apos;.</source>
        <translation>Factorio lädt diesen Mod nur aus einer Datei namens „%1.zip“, nicht aus „%2“.</translation>
    </message>
    <message>
        <source>Factorio loads this mod only from a folder called &apos;%1&apos; or &apos;%2&apos;, not &apos;%3&apos;.</source>
        <translation>Factorio lädt diesen Mod nur aus einem Ordner namens „%1“ oder „%2“, nicht aus „%3“.</translation>
    </message>
    <message>
        <source>info.json needs a &apos;name&apos;.</source>
        <translation>In info.json fehlt „name“.</translation>
    </message>
    <message>
        <source>It is not valid JSON at line %1: %2.</source>
        <translation>Die Datei ist in Zeile %1 kein gültiges JSON: %2.</translation>
    </message>
    <message>
        <source>It must hold one JSON object.</source>
        <translation>Die Datei muss genau ein JSON-Objekt enthalten.</translation>
    </message>
    <message>
        <source>%1 is not a list of mods, so it is left as it is. %2</source>
        <translation>%1 ist keine Mod-Liste und bleibt daher unverändert. %2</translation>
    </message>
    <message>
        <source>Luanti refuses the mod name &apos;%1&apos;. Set &apos;name&apos; in mod.conf, using only a to z, digits and &apos;_&apos;.</source>
        <translation>Luanti lehnt den Mod-Namen „%1“ ab. Setzen Sie „name“ in mod.conf, nur mit a bis z, Ziffern und „_“.</translation>
    </message>
    <message>
        <source>game.conf makes this the first mod, so it cannot have dependencies.</source>
        <translation>game.conf macht diesen Mod zum ersten, daher darf er keine Abhängigkeiten haben.</translation>
    </message>
    <message>
        <source>It does not export mortise_mod_entry. In C++, MORTISE_MOD defines that.</source>
        <translation>Sie exportiert mortise_mod_entry nicht. In C++ wird das durch MORTISE_MOD definiert.</translation>
    </message>
    <message>
        <source>It was built for version %1 of the native interface, and this Mortise has version %2.</source>
        <translation>Sie wurde für Version %1 der nativen Schnittstelle gebaut, dieses Mortise hat Version %2.</translation>
    </message>
    <message>
        <source>Its mortise_mod has no init.</source>
        <translation>Ihr mortise_mod hat kein init.</translation>
    </message>
    <message>
        <source>Too many events from other threads wait for the next frame.</source>
        <translation>Zu viele Ereignisse aus anderen Threads warten auf den nächsten Frame (too many).</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can do this only while it is loaded, on the thread that runs its callbacks.</source>
        <translation>„%1“ kann das nur tun, solange er geladen ist, und nur in dem Thread, der seine Callbacks ausführt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot send this value to &apos;%2&apos;: %3</source>
        <translation>„%1“ kann diesen Wert nicht an „%2“ senden: %3</translation>
    </message>
    <message>
        <source>Its result cannot be sent: %1</source>
        <translation>Sein Ergebnis (result) kann nicht gesendet werden: %1</translation>
    </message>
    <message>
        <source>Its library &apos;%1&apos; cannot run. %2</source>
        <translation>Seine Bibliothek „%1“ kann nicht ausgeführt werden. %2</translation>
    </message>
    <message>
        <source>Its library &apos;%1&apos; is missing. Build it for this system first.</source>
        <translation>Seine Bibliothek „%1“ fehlt. Bauen Sie sie zuerst für dieses System.</translation>
    </message>
    <message>
        <source>Its library &apos;%1&apos; could not be copied: %2</source>
        <translation>Seine Bibliothek „%1“ konnte nicht kopiert werden: %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole library for this system. Build it again.</source>
        <translation>„%1“ ist keine vollständige Bibliothek für dieses System. Bauen Sie sie erneut.</translation>
    </message>
    <message>
        <source>Its library &apos;%1&apos; is native code, which can do all that you can. If you trust it, run with --allow-native, or allow it in the studio.</source>
        <translation>Seine Bibliothek „%1“ ist nativer Code, der alles tun kann, was Sie tun können. Wenn Sie ihr vertrauen, starten Sie mit --allow-native oder erlauben Sie sie im Studio.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs the game, so here it does nothing and gives an empty value.</source>
        <translation>„%1“ braucht das Spiel, tut hier daher nichts und liefert einen leeren Wert.</translation>
    </message>
    <message>
        <source>manifest.toml cannot be read at line %1, so every mod counts as enabled. %2</source>
        <translation>manifest.toml ist in Zeile %1 nicht lesbar, daher gilt jeder Mod als aktiviert. %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be read at line %2, so it is left as it is. %3</source>
        <translation>„%1“ ist in Zeile %2 nicht lesbar und bleibt daher unverändert. %3</translation>
    </message>
    <message>
        <source>In &apos;%1&apos;, &apos;mods&apos; is not a list, so the file is left as it is.</source>
        <translation>In „%1“ ist „mods“ keine Liste, daher bleibt die Datei unverändert.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a known key, so it has no effect.</source>
        <translation>„%1“ ist kein bekannter Schlüssel und daher wirkungslos.</translation>
    </message>
    <message>
        <source>This has no effect, since it is not a string. Put it in quotes.</source>
        <translation>Das ist wirkungslos, da es kein String ist. Setzen Sie es in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This has no effect, since it is not a list. Put it in square brackets.</source>
        <translation>Das ist wirkungslos, da es keine Liste ist. Setzen Sie es in eckige Klammern.</translation>
    </message>
    <message>
        <source>These do not run until &apos;script&apos; names the mod&apos;s main file.</source>
        <translation>Diese laufen erst, wenn „script“ die Hauptdatei des Mods nennt.</translation>
    </message>
    <message>
        <source>This dependency has no effect, since it has no &apos;id&apos;.</source>
        <translation>Diese Abhängigkeit ist wirkungslos, da sie keine „id“ hat.</translation>
    </message>
    <message>
        <source>This has no effect, since it is not true or false without quotes.</source>
        <translation>Das ist wirkungslos, da es nicht true oder false ohne Anführungszeichen ist.</translation>
    </message>
    <message>
        <source>mod.toml cannot be read. %1</source>
        <translation>mod.toml ist nicht lesbar. %1</translation>
    </message>
    <message>
        <source>The Rhai mods have run out of their %1 of memory, and &apos;%2&apos; held the most.</source>
        <translation>Die Rhai-Mods haben ihre %1 Speicher aufgebraucht; „%2“ belegte am meisten.</translation>
    </message>
    <message>
        <source>This Mortise was built without Rhai. To get it, install Rust 1.85 or later, with cargo, and run &apos;./dev build&apos; again.</source>
        <translation>Dieses Mortise wurde ohne Rhai gebaut. Installieren Sie dafür Rust 1.85 oder neuer samt cargo, und führen Sie „./dev build“ erneut aus.</translation>
    </message>
    <message>
        <source>It does not export oxidizer_api_version and oxidizer_init, which oxidizer_mod! defines.</source>
        <translation>Sie exportiert oxidizer_api_version und oxidizer_init nicht, die oxidizer_mod! definiert.</translation>
    </message>
    <message>
        <source>It was built for Oxidizer&apos;s API %1, and this Mortise has 1 to %2.</source>
        <translation>Sie wurde für die Oxidizer-API %1 gebaut, dieses Mortise unterstützt 1 bis %2.</translation>
    </message>
    <message>
        <source>In Mortise, a mod can do this only inside one of its callbacks, not on a thread of its own.</source>
        <translation>In Mortise kann ein Mod das nur in einem seiner Callbacks tun, nicht in einem eigenen Thread.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs the game.</source>
        <translation>„%1“ braucht das Spiel.</translation>
    </message>
    <message>
        <source>The mod has been unloaded.</source>
        <translation>Der Mod wurde entladen.</translation>
    </message>
    <message numerus="yes">
        <source>It has more than %n dot(s), which is more than Mortise reads.</source>
        <translation>
            <numerusform>Die Datei hat mehr als %n Punkt; so viele liest Mortise nicht.</numerusform>
            <numerusform>Die Datei hat mehr als %n Punkte; so viele liest Mortise nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a kind of node, and its name</comment>
        <translation>%1 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n neighbour(s) not shown</source>
        <translation>
            <numerusform>%n Nachbar ausgeblendet</numerusform>
            <numerusform>%n Nachbarn ausgeblendet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n more problem(s).</source>
        <translation>
            <numerusform>Es gibt %n weiteres Problem.</numerusform>
            <numerusform>Es gibt %n weitere Probleme.</numerusform>
        </translation>
    </message>
    <message>
        <source>Double-click to open the pack</source>
        <translation>Doppelklick öffnet das Paket</translation>
    </message>
    <message>
        <source>Double-click to focus on it</source>
        <translation>Doppelklick fokussiert den Knoten</translation>
    </message>
    <message>
        <source>Click to show more</source>
        <translation>Klick zeigt mehr</translation>
    </message>
    <message>
        <source>Click to open %1</source>
        <translation>Klick öffnet %1</translation>
    </message>
    <message>
        <source>Enter opens %1</source>
        <translation>Eingabetaste öffnet %1</translation>
    </message>
    <message>
        <source>Lets %1 load.</source>
        <translation>Ermöglicht das Laden von %1.</translation>
    </message>
    <message>
        <source>Switches to another copy of %1.</source>
        <translation>Wechselt zu einer anderen Kopie von %1.</translation>
    </message>
    <message>
        <source>Leaves %1 unable to load.</source>
        <translation>Verhindert das Laden von %1.</translation>
    </message>
    <message>
        <source>Name the site&apos;s folder with --out DIR.</source>
        <translation>Geben Sie den Ordner der Website mit --out DIR an.</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>%1 schreiben</translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) of their contracts have no docs; see %1</source>
        <translation>
            <numerusform>%n Teil der Verträge ist undokumentiert; siehe %1</numerusform>
            <numerusform>%n Teile der Verträge sind undokumentiert; siehe %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder to write the site into.</source>
        <translation>Der Zielordner der Website.</translation>
    </message>
    <message>
        <source>Say &apos;new mod&apos; or &apos;new service&apos;, not &apos;new %1&apos;.</source>
        <translation>Geben Sie „new mod“ oder „new service“ an, nicht „new %1“.</translation>
    </message>
    <message>
        <source>--%1 does not go with &apos;new %2&apos;.</source>
        <translation>--%1 lässt sich nicht mit „new %2“ kombinieren.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Several mods now provide &apos;%1&apos;. To bind yours, run &apos;mortise choose %1 MOD&apos;.</source>
        <translation>Mehrere Mods bieten jetzt „%1“ an. Um Ihren zu binden, führen Sie „mortise choose %1 MOD“ aus.</translation>
    </message>
    <message>
        <source>Make the new mod a provider of this service.</source>
        <translation>Den neuen Mod zum Anbieter dieses Dienstes machen.</translation>
    </message>
    <message>
        <source>Add the new service to this mod.</source>
        <translation>Den neuen Dienst zu diesem Mod hinzufügen.</translation>
    </message>
    <message>
        <source>Start a mod or a service from a working skeleton.</source>
        <translation>Einen Mod oder Dienst aus einem lauffähigen Gerüst anlegen.</translation>
    </message>
    <message>
        <source>Search the docs</source>
        <translation>Dokumentation durchsuchen</translation>
    </message>
    <message>
        <source>Docs entries</source>
        <translation>Einträge der Dokumentation</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Lua API</source>
        <translation>Lua-API</translation>
    </message>
    <message>
        <source>Undocumented</source>
        <translation>Undokumentiert</translation>
    </message>
    <message>
        <source>Undocumented (%1)</source>
        <translation>Undokumentiert (%1)</translation>
    </message>
    <message>
        <source>Docs</source>
        <translation>Doku</translation>
    </message>
    <message>
        <source>Show the Docs</source>
        <translation>Dokumentation zeigen</translation>
    </message>
    <message>
        <source>Documentation</source>
        <translation>Dokumentation</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>The folder is still being read. Try again in a moment.</source>
        <translation>Der Ordner wird noch gelesen. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>Writing the docs</source>
        <translation>Dokumentation wird geschrieben</translation>
    </message>
    <message>
        <source>The docs are in %1.</source>
        <translation>Die Dokumentation liegt in %1.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Export the &amp;Docs as a Site…</source>
        <translation>Dokumentation als &amp;Website exportieren…</translation>
    </message>
    <message>
        <source>Choose a Folder for the Site</source>
        <translation>Ordner für die Website wählen</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>Schreibgeschützt</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formular</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beides</translation>
    </message>
    <message>
        <source>This file has changed on disk, and you have unsaved edits.</source>
        <translation>Diese Datei wurde auf dem Datenträger geändert, und Sie haben ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Load the Disk&apos;s</source>
        <translation>Vom Datenträger laden</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>This file is no longer on disk. Saving writes it again.</source>
        <translation>Diese Datei liegt nicht mehr auf dem Datenträger. Beim Speichern wird sie neu angelegt.</translation>
    </message>
    <message>
        <source>Changes to %1</source>
        <translation>Änderungen an %1</translation>
    </message>
    <message>
        <source>Lines with - are only on disk. Lines with + are only in the editor.</source>
        <translation>Zeilen mit - stehen nur auf dem Datenträger, Zeilen mit + nur im Editor.</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Geöffnete Dateien</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
    <message>
        <source>%1, unsaved</source>
        <translation>%1, ungespeichert</translation>
    </message>
    <message numerus="yes">
        <source>%n unsaved</source>
        <translation>
            <numerusform>%n ungespeichert</numerusform>
            <numerusform>%n ungespeichert</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one under Files, or press Ctrl+P and type its name.</source>
        <translation>Wählen Sie eine unter „Dateien“, oder drücken Sie Strg+P und geben Sie ihren Namen ein.</translation>
    </message>
    <message>
        <source>Close the Others</source>
        <translation>Andere schließen</translation>
    </message>
    <message>
        <source>Close All</source>
        <translation>Alle schließen</translation>
    </message>
    <message>
        <source>Copy the Path</source>
        <translation>Pfad kopieren</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>File tree</source>
        <translation>Dateibaum</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>New &amp;File…</source>
        <translation>Neue &amp;Datei…</translation>
    </message>
    <message>
        <source>New &amp;Service…</source>
        <translation>Neuer D&amp;ienst…</translation>
    </message>
    <message>
        <source>Removes %1</source>
        <translation>Entfernt %1</translation>
    </message>
    <message>
        <source>Changes %1</source>
        <translation>Ändert %1</translation>
    </message>
    <message>
        <source>Adds %1</source>
        <translation>Legt %1 an</translation>
    </message>
    <message>
        <source>Several mods now provide &apos;%1&apos;, and callers reach only the one that is bound.</source>
        <translation>Mehrere Mods bieten jetzt „%1“ an, und Aufrufer erreichen nur den gebundenen.</translation>
    </message>
    <message>
        <source>Choose the Provider…</source>
        <translation>Anbieter wählen…</translation>
    </message>
    <message>
        <source>Name a file inside the open folder.</source>
        <translation>Geben Sie eine Datei innerhalb des geöffneten Ordners an.</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 existiert bereits.</translation>
    </message>
    <message>
        <source>New Mod</source>
        <translation>Neuer Mod</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Letters, digits, _ and -</source>
        <translation>Buchstaben, Ziffern, _ und -</translation>
    </message>
    <message>
        <source>Name for players</source>
        <translation>Name für Spieler</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Service to provide</source>
        <translation>Angebotener Dienst</translation>
    </message>
    <message>
        <source>Optional: a new one, or a known one to replace</source>
        <translation>Optional: ein neuer oder ein bekannter, der ersetzt werden soll</translation>
    </message>
    <message>
        <source>New Service</source>
        <translation>Neuer Dienst</translation>
    </message>
    <message>
        <source>A new service, or a known one to replace</source>
        <translation>Ein neuer Dienst oder ein bekannter, der ersetzt werden soll</translation>
    </message>
    <message>
        <source>In the mod</source>
        <translation>Im Mod</translation>
    </message>
    <message>
        <source>New File</source>
        <translation>Neue Datei</translation>
    </message>
    <message>
        <source>Name, in %1</source>
        <translation>Name, in %1</translation>
    </message>
    <message>
        <source>New file %1</source>
        <translation>Neue Datei %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>New &amp;Mod…</source>
        <translation>Neuer &amp;Mod…</translation>
    </message>
    <message>
        <source>New Ser&amp;vice…</source>
        <translation>Neuer &amp;Dienst…</translation>
    </message>
    <message>
        <source>&amp;New File…</source>
        <translation>&amp;Neue Datei…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;All</source>
        <translation>&amp;Alle speichern</translation>
    </message>
    <message>
        <source>Close F&amp;ile</source>
        <translation>Da&amp;tei schließen</translation>
    </message>
    <message>
        <source>Write a New Provider…</source>
        <translation>Neuen Anbieter schreiben…</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>Gehe zu Zeile</translation>
    </message>
    <message>
        <source>Line, from 1 to %1</source>
        <translation>Zeile, von 1 bis %1</translation>
    </message>
    <message>
        <source>Fin&amp;d…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>&amp;Replace…</source>
        <translation>&amp;Ersetzen…</translation>
    </message>
    <message>
        <source>Find the Next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Find the Previous</source>
        <translation>Rückwärts suchen</translation>
    </message>
    <message>
        <source>Search in All &amp;Mods…</source>
        <translation>In allen &amp;Mods suchen…</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>&amp;Code</translation>
    </message>
    <message>
        <source>&amp;Quick Fix…</source>
        <translation>&amp;Schnellkorrektur…</translation>
    </message>
    <message>
        <source>Go to the &amp;Contract or Definition</source>
        <translation>Gehe zu &amp;Vertrag oder Definition</translation>
    </message>
    <message>
        <source>Go to the &amp;Implementation</source>
        <translation>Gehe zu &amp;Implementierung</translation>
    </message>
    <message>
        <source>Find Callers and &amp;Uses</source>
        <translation>&amp;Aufrufer und Verwendungen suchen</translation>
    </message>
    <message>
        <source>Look Up in the &amp;Docs</source>
        <translation>In der &amp;Dokumentation nachschlagen</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Vervollständigen</translation>
    </message>
    <message>
        <source>Explain What Is at the Cursor</source>
        <translation>Element am Cursor erklären</translation>
    </message>
    <message>
        <source>Comment or Uncomment</source>
        <translation>Kommentar umschalten</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Einklappen</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>Ausklappen</translation>
    </message>
    <message>
        <source>Go to Line…</source>
        <translation>Gehe zu Zeile…</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Zurückgehen</translation>
    </message>
    <message>
        <source>Go Forward</source>
        <translation>Vorwärtsgehen</translation>
    </message>
    <message>
        <source>Next File</source>
        <translation>Nächste Datei</translation>
    </message>
    <message>
        <source>Previous File</source>
        <translation>Vorherige Datei</translation>
    </message>
    <message numerus="yes">
        <source>The run does not see the unsaved changes in %n file(s).</source>
        <translation>
            <numerusform>Der Lauf sieht die ungespeicherten Änderungen in %n Datei nicht.</numerusform>
            <numerusform>Der Lauf sieht die ungespeicherten Änderungen in %n Dateien nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save All</source>
        <translation>Alle speichern</translation>
    </message>
    <message>
        <source>Alt+Enter: %1</source>
        <translation>Alt+Eingabe: %1</translation>
    </message>
    <message>
        <source>The workspace does not show where &apos;%1&apos; comes from.</source>
        <translation>Aus dem Arbeitsbereich geht nicht hervor, woher „%1“ stammt.</translation>
    </message>
    <message>
        <source>There is no name to follow at the cursor.</source>
        <translation>Am Cursor steht kein Name, dem sich folgen ließe.</translation>
    </message>
    <message numerus="yes">
        <source>%n use(s) of %1</source>
        <translation>
            <numerusform>%n Verwendung von %1</numerusform>
            <numerusform>%n Verwendungen von %1</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to fix on this line.</source>
        <translation>In dieser Zeile gibt es nichts zu beheben.</translation>
    </message>
    <message>
        <source>Ignore %1 on this line</source>
        <translation>%1 in dieser Zeile ignorieren</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Search in all mods</source>
        <translation>In allen Mods suchen</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Fundstellen</translation>
    </message>
    <message>
        <source>Search the mods&apos; files</source>
        <translation>Dateien der Mods durchsuchen</translation>
    </message>
    <message>
        <source>Or press Shift+F12 on a name in the code, to find its callers.</source>
        <translation>Oder drücken Sie Umschalt+F12 auf einem Namen im Code, um seine Aufrufer zu finden.</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first %n match(es)</source>
        <translation>
            <numerusform>Der erste Treffer</numerusform>
            <numerusform>Die ersten %n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>Suche schließen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>Not a valid pattern</source>
        <translation>Kein gültiges Muster</translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n ersetzt</numerusform>
            <numerusform>%n ersetzt</numerusform>
        </translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß-/Kleinschreibung beachten</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Ganze Wörter</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
    <message>
        <source>%1 has changed on disk. Choose which version to keep before saving.</source>
        <translation>%1 wurde auf dem Datenträger geändert. Wählen Sie vor dem Speichern, welche Fassung erhalten bleibt.</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>%1 speichern</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 ist keine Textdatei.</translation>
    </message>
    <message>
        <source>The studio did not close properly. Your unsaved text in %1 is back, and still unsaved.</source>
        <translation>Das Studio wurde nicht ordnungsgemäß beendet. Ihr Text in %1 ist wiederhergestellt, aber noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>Service id</source>
        <translation>Dienst-ID</translation>
    </message>
    <message>
        <source>The global table that holds its functions</source>
        <translation>Die globale Tabelle, die seine Funktionen enthält</translation>
    </message>
    <message>
        <source>Implementation table</source>
        <translation>Implementierungstabelle</translation>
    </message>
    <message>
        <source>Returns</source>
        <translation>Rückgabe</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Callers pass them in this order.</source>
        <translation>Aufrufer übergeben sie in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>Add an Argument</source>
        <translation>Argument hinzufügen</translation>
    </message>
    <message>
        <source>Deprecated</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Why it is deprecated</source>
        <translation>Warum sie veraltet ist</translation>
    </message>
    <message>
        <source>Why, and what to call instead</source>
        <translation>Warum, und was stattdessen aufzurufen ist</translation>
    </message>
    <message>
        <source>Go to Its Code, or Start It</source>
        <translation>Zum Code gehen oder ihn anlegen</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>A value may have more than these.</source>
        <translation>Ein Wert darf weitere Felder haben.</translation>
    </message>
    <message>
        <source>Add a Field</source>
        <translation>Feld hinzufügen</translation>
    </message>
    <message>
        <source>Payload</source>
        <translation>Nutzdaten</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Name %1</source>
        <translation>Name %1</translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation>Typ %1</translation>
    </message>
    <message>
        <source>Meaning %1</source>
        <translation>Bedeutung %1</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>Was es bedeutet</translation>
    </message>
    <message>
        <source>Move %1 up</source>
        <translation>%1 nach oben verschieben</translation>
    </message>
    <message>
        <source>Move %1 down</source>
        <translation>%1 nach unten verschieben</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Move it up</source>
        <translation>Nach oben verschieben</translation>
    </message>
    <message>
        <source>Move it down</source>
        <translation>Nach unten verschieben</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add to the contract</source>
        <translation>Zum Vertrag hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Function</source>
        <translation>&amp;Funktion</translation>
    </message>
    <message>
        <source>&amp;Event</source>
        <translation>&amp;Ereignis</translation>
    </message>
    <message>
        <source>&amp;Type</source>
        <translation>&amp;Typ</translation>
    </message>
    <message>
        <source>Parts of the contract</source>
        <translation>Teile des Vertrags</translation>
    </message>
    <message>
        <source>Line %1 of the source cannot be read</source>
        <translation>Zeile %1 des Quelltexts ist nicht lesbar</translation>
    </message>
    <message>
        <source>This contract belongs to no mod.</source>
        <translation>Dieser Vertrag gehört zu keinem Mod.</translation>
    </message>
    <message>
        <source>This is the contract for &apos;%1&apos; in the mod %2.</source>
        <translation>Dies ist der Vertrag für „%1“ im Mod %2.</translation>
    </message>
    <message>
        <source>Edits here leave the other providers&apos; files as they are: %1.</source>
        <translation>Änderungen hier lassen die Dateien der anderen Anbieter unberührt: %1.</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Requires services</source>
        <translation>Benötigt Dienste</translation>
    </message>
    <message>
        <source>Uses services</source>
        <translation>Nutzt Dienste</translation>
    </message>
    <message>
        <source>Requires mods</source>
        <translation>Benötigt Mods</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Skripte</translation>
    </message>
    <message>
        <source>Mod name</source>
        <translation>Mod-Name</translation>
    </message>
    <message>
        <source>Mod id</source>
        <translation>Mod-ID</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Native library</source>
        <translation>Native Bibliothek</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Zu %1 hinzufügen</translation>
    </message>
    <message>
        <source>Type one to add, and press Enter</source>
        <translation>Eintrag eingeben und Eingabetaste drücken</translation>
    </message>
    <message>
        <source>called by the runtime</source>
        <translation>von der Laufzeitumgebung aufgerufen</translation>
    </message>
    <message>
        <source>Heard by %1.</source>
        <translation>Empfangen von %1.</translation>
    </message>
    <message>
        <source>Called by %1.</source>
        <translation>Aufgerufen von %1.</translation>
    </message>
    <message>
        <source>The id by which other mods name this one. By default it is the folder&apos;s name.</source>
        <translation>Die ID, unter der andere Mods diesen nennen. Standard ist der Name des Ordners.</translation>
    </message>
    <message>
        <source>The name that players see.</source>
        <translation>Der Name, den Spieler sehen.</translation>
    </message>
    <message>
        <source>Compared as numbers, part by part.</source>
        <translation>Wird Teil für Teil als Zahl verglichen.</translation>
    </message>
    <message>
        <source>Who made it.</source>
        <translation>Wer ihn erstellt hat.</translation>
    </message>
    <message>
        <source>Where to find out more.</source>
        <translation>Wo es mehr zu erfahren gibt.</translation>
    </message>
    <message>
        <source>What it does, in a sentence or two.</source>
        <translation>Was er tut, in ein oder zwei Sätzen.</translation>
    </message>
    <message>
        <source>Services that it cannot load without.</source>
        <translation>Dienste, ohne die er nicht geladen werden kann.</translation>
    </message>
    <message>
        <source>Services that it adapts to. Ask Services.has before each call.</source>
        <translation>Dienste, die er nutzt, wenn es sie gibt. Fragen Sie vor jedem Aufruf Services.has ab.</translation>
    </message>
    <message>
        <source>Mods that it cannot load without.</source>
        <translation>Mods, ohne die er nicht geladen werden kann.</translation>
    </message>
    <message>
        <source>Mods that it cannot load beside.</source>
        <translation>Mods, mit denen er nicht zusammen geladen werden kann.</translation>
    </message>
    <message>
        <source>Its scripts, in order. By default every Lua file runs, by path.</source>
        <translation>Seine Skripte, der Reihe nach. Standardmäßig laufen alle Lua-Dateien, nach Pfad sortiert.</translation>
    </message>
    <message>
        <source>A native library, by stem or path.</source>
        <translation>Eine native Bibliothek, als Name ohne Endung oder als Pfad.</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>weicht ab</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Kurzbeschreibung</translation>
    </message>
    <message>
        <source>Users</source>
        <translation>Nutzer</translation>
    </message>
    <message>
        <source>Events and named services</source>
        <translation>Ereignisse und benannte Dienste</translation>
    </message>
    <message>
        <source>Contract services and scenes</source>
        <translation>Dienste mit Vertrag und Szenen</translation>
    </message>
    <message>
        <source>The standard library</source>
        <translation>Die Standardbibliothek</translation>
    </message>
    <message numerus="yes">
        <source>%n more not listed.</source>
        <translation>
            <numerusform>%n weiterer Eintrag ist nicht aufgeführt.</numerusform>
            <numerusform>%n weitere Einträge sind nicht aufgeführt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remote interfaces</source>
        <translation>Remote-Interfaces</translation>
    </message>
    <message>
        <source>Named services</source>
        <translation>Benannte Dienste</translation>
    </message>
    <message>
        <source>Stand-ins for the game&apos;s own</source>
        <translation>Stellvertreter für Dienste des Spiels</translation>
    </message>
    <message numerus="yes">
        <source>%n undocumented part(s)</source>
        <translation>
            <numerusform>%n undokumentierter Teil</numerusform>
            <numerusform>%n undokumentierte Teile</numerusform>
        </translation>
    </message>
    <message>
        <source>Every contract in this workspace is documented. To keep it so, run %1.</source>
        <translation>Jeder Vertrag in diesem Arbeitsbereich ist dokumentiert. Damit das so bleibt, führen Sie %1 aus.</translation>
    </message>
    <message>
        <source>To make these fail a build, run %1.</source>
        <translation>Damit ein Build daran scheitert, führen Sie %1 aus.</translation>
    </message>
    <message>
        <source>What is missing</source>
        <translation>Was fehlt</translation>
    </message>
    <message>
        <source>What the runtime gives every Lua mod.</source>
        <translation>Was die Laufzeitumgebung jedem Lua-Mod bereitstellt.</translation>
    </message>
    <message>
        <source>Calling it</source>
        <translation>So wird er aufgerufen</translation>
    </message>
    <message>
        <source>The providers side by side</source>
        <translation>Die Anbieter im Vergleich</translation>
    </message>
    <message>
        <source>Not documented yet.</source>
        <translation>Noch nicht dokumentiert.</translation>
    </message>
    <message>
        <source>Service, version %1</source>
        <translation>Dienst, Version %1</translation>
    </message>
    <message>
        <source>Remote interface</source>
        <translation>Remote-Interface</translation>
    </message>
    <message>
        <source>Named service</source>
        <translation>Benannter Dienst</translation>
    </message>
    <message>
        <source>Its contract cannot be read. &apos;mortise check&apos; says why.</source>
        <translation>Sein Vertrag ist nicht lesbar. „mortise check“ nennt den Grund.</translation>
    </message>
    <message>
        <source>This is a stand-in. The game&apos;s own functions are not published, and may differ.</source>
        <translation>Dies ist ein Stellvertreter. Die Funktionen des Spiels sind nicht veröffentlicht und können abweichen.</translation>
    </message>
    <message>
        <source>In your manifest. If your mod can do without it, write MODULE_USES.</source>
        <translation>In Ihrem Manifest. Kommt Ihr Mod ohne den Dienst aus, schreiben Sie MODULE_USES.</translation>
    </message>
    <message>
        <source>Compare providers</source>
        <translation>Anbieter vergleichen</translation>
    </message>
    <message>
        <source>%1 has this, but the provider in force does not.</source>
        <translation>%1 hat das, der gebundene Anbieter aber nicht.</translation>
    </message>
    <message>
        <source>Argument</source>
        <translation>Argument</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Scene effect</source>
        <translation>Szeneneffekt</translation>
    </message>
    <message>
        <source>Implemented at %1</source>
        <translation>Implementiert in %1</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Refused. %1</source>
        <translation>Abgelehnt. %1</translation>
    </message>
    <message>
        <source>Joins when a mod asks for it</source>
        <translation>Kommt hinzu, wenn ein Mod ihn verlangt</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>Gebunden</translation>
    </message>
    <message>
        <source>Loads, but is not bound</source>
        <translation>Lädt, ist aber nicht gebunden</translation>
    </message>
    <message>
        <source>Declared at</source>
        <translation>Deklariert in</translation>
    </message>
    <message>
        <source>Calls it</source>
        <translation>Ruft ihn auf</translation>
    </message>
    <message>
        <source>Requires %1</source>
        <translation>Benötigt %1</translation>
    </message>
    <message>
        <source>Uses %1 if it is there</source>
        <translation>Nutzt %1, falls vorhanden</translation>
    </message>
    <message>
        <source>Need</source>
        <translation>Bedarf</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>%1 links to %2, which the site lacks.</source>
        <translation>%1 verweist auf %2, das auf der Website fehlt.</translation>
    </message>
    <message>
        <source>%1 is in the way of the site, and is not a plain file that can be read.</source>
        <translation>%1 steht der Website im Weg und ist keine lesbare reguläre Datei.</translation>
    </message>
    <message>
        <source>%1 comes from a newer version of Mortise. Use that, or another folder.</source>
        <translation>%1 stammt von einer neueren Version von Mortise. Verwenden Sie diese oder einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 is not a list of written pages. Move it away, or use another folder.</source>
        <translation>%1 ist keine Liste geschriebener Seiten. Verschieben Sie die Datei, oder verwenden Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 was not written by Mortise, or was edited since. Move it away, or use another folder.</source>
        <translation>%1 wurde nicht von Mortise geschrieben oder seitdem bearbeitet. Verschieben Sie die Datei, oder verwenden Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot name a file here. Choose a shorter or plainer id.</source>
        <translation>„%1“ eignet sich hier nicht als Dateiname. Wählen Sie eine kürzere oder einfachere ID.</translation>
    </message>
    <message>
        <source>What this service is for. This text is **Markdown**.</source>
        <translation>Wozu dieser Dienst da ist. Dieser Text ist **Markdown**.</translation>
    </message>
    <message>
        <source>Whom to greet.</source>
        <translation>Wer begrüßt wird.</translation>
    </message>
    <message>
        <source>An example, to replace with your own functions.</source>
        <translation>Ein Beispiel, das Sie durch eigene Funktionen ersetzen.</translation>
    </message>
    <message>
        <source>Provides the service &apos;%1&apos;. The runtime checks each call against the contract.</source>
        <translation>Implementiert den Dienst „%1“. Die Laufzeitumgebung prüft jeden Aufruf gegen den Vertrag.</translation>
    </message>
    <message>
        <source>The contract promises these events:</source>
        <translation>Der Vertrag verspricht diese Ereignisse:</translation>
    </message>
    <message>
        <source>The runtime calls init, loaded, frame(t, dt), reload and unload, where a mod defines them.</source>
        <translation>Die Laufzeitumgebung ruft init, loaded, frame(t, dt), reload und unload auf, sofern ein Mod sie definiert.</translation>
    </message>
    <message>
        <source>%1 has started.</source>
        <translation>%1 wurde gestartet.</translation>
    </message>
    <message>
        <source>%1 was reloaded.</source>
        <translation>%1 wurde neu geladen.</translation>
    </message>
    <message>
        <source>This folder is a mod, and a mod cannot hold another. Use the folder above it.</source>
        <translation>Dieser Ordner ist ein Mod, und ein Mod kann keinen weiteren enthalten. Verwenden Sie den übergeordneten Ordner.</translation>
    </message>
    <message>
        <source>There is a mod &apos;%1&apos; already.</source>
        <translation>Es gibt bereits einen Mod „%1“.</translation>
    </message>
    <message>
        <source>New mod %1</source>
        <translation>Neuer Mod %1</translation>
    </message>
    <message>
        <source>Only a .ulmod mod of this workspace can be given a service, and &apos;%1&apos; is none.</source>
        <translation>Nur ein .ulmod-Mod dieses Arbeitsbereichs kann einen Dienst erhalten, und „%1“ ist keiner.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a contract for &apos;%2&apos; already.</source>
        <translation>„%1“ hat bereits einen Vertrag für „%2“.</translation>
    </message>
    <message>
        <source>New service %1</source>
        <translation>Neuer Dienst %1</translation>
    </message>
    <message>
        <source>No Lua file of this mod makes the table &apos;%1&apos; that the contract&apos;s impl names.</source>
        <translation>Keine Lua-Datei dieses Mods legt die Tabelle „%1“ an, die der Vertrag als impl nennt.</translation>
    </message>
    <message>
        <source>%1 [y/N]</source>
        <translation>%1 [j/N]</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes the workspace as --in PATH.</source>
        <translation>„%1“ erhält den Arbeitsbereich mit --in PATH.</translation>
    </message>
    <message>
        <source>Writing the annotations</source>
        <translation>Annotationen werden geschrieben</translation>
    </message>
    <message>
        <source>The graph was not saved as %1. Its name must end in .svg, .png or .dot.</source>
        <translation>Der Graph wurde nicht als %1 gespeichert. Der Name muss auf .svg, .png oder .dot enden.</translation>
    </message>
    <message>
        <source>“%1” stays as it is. Undo now reaches the change before it.</source>
        <translation>„%1“ bleibt bestehen. Rückgängig erreicht nun die Änderung davor.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>%1 is in Mortise&apos;s source code, not in the manual.</source>
        <translation>%1 steht im Quelltext von Mortise, nicht im Handbuch.</translation>
    </message>
    <message>
        <source>Mortise Manual</source>
        <translation>Mortise-Handbuch</translation>
    </message>
    <message>
        <source>The first page</source>
        <translation>Die erste Seite</translation>
    </message>
    <message>
        <source>The manual is not installed at %1.</source>
        <translation>Das Handbuch ist nicht unter %1 installiert.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Fix &amp;All Problems…</source>
        <translation>&amp;Alle Probleme beheben…</translation>
    </message>
    <message>
        <source>Contracts since %1</source>
        <translation>Verträge seit %1</translation>
    </message>
    <message>
        <source>Comparing contracts</source>
        <translation>Verträge werden verglichen</translation>
    </message>
    <message>
        <source>This edit breaks callers.</source>
        <translation>Diese Änderung macht Aufrufer unbrauchbar.</translation>
    </message>
    <message>
        <source>Raise the Version</source>
        <translation>Version erhöhen</translation>
    </message>
    <message>
        <source>No mod calls into another mod&apos;s global table.</source>
        <translation>Kein Mod ruft die globale Tabelle eines anderen Mods auf.</translation>
    </message>
    <message>
        <source>Extract a Service</source>
        <translation>Dienst extrahieren</translation>
    </message>
    <message>
        <source>Extract</source>
        <translation>Extrahieren</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabelle</translation>
    </message>
    <message>
        <source>&amp;Service id</source>
        <translation>&amp;Dienst-ID</translation>
    </message>
    <message>
        <source>Type an id for the new service.</source>
        <translation>Geben Sie eine ID für den neuen Dienst ein.</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>A&amp;rt</translation>
    </message>
    <message>
        <source>&amp;Old name</source>
        <translation>&amp;Alter Name</translation>
    </message>
    <message>
        <source>&amp;New name</source>
        <translation>&amp;Neuer Name</translation>
    </message>
    <message>
        <source>This folder has nothing of that kind.</source>
        <translation>Dieser Ordner enthält nichts von dieser Art.</translation>
    </message>
    <message>
        <source>Type the new name to see what will change.</source>
        <translation>Geben Sie den neuen Namen ein, um die Änderungen zu sehen.</translation>
    </message>
    <message>
        <source>Choose an Older Copy of This Folder</source>
        <translation>Ältere Kopie dieses Ordners wählen</translation>
    </message>
    <message>
        <source>Extract a Service…</source>
        <translation>Dienst extrahieren…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Rename a Function…</source>
        <translation>Funktion umbenennen…</translation>
    </message>
    <message>
        <source>E&amp;xtract a Service…</source>
        <translation>Dienst e&amp;xtrahieren…</translation>
    </message>
    <message>
        <source>Compare Contracts with an Older Copy…</source>
        <translation>Verträge mit einer älteren Kopie vergleichen…</translation>
    </message>
    <message>
        <source>The folder to open, or a file in one of its mods.</source>
        <translation>Der zu öffnende Ordner oder eine Datei in einem seiner Mods.</translation>
    </message>
    <message numerus="yes">
        <source>The diff goes on for %n more line(s).</source>
        <translation>
            <numerusform>Der Vergleich hat noch %n weitere Zeile.</numerusform>
            <numerusform>Der Vergleich hat noch %n weitere Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This file cannot be read as Lua, so a call in it may be missed.</source>
        <translation>Diese Datei lässt sich nicht als Lua lesen, daher kann ein Aufruf darin übersehen werden.</translation>
    </message>
    <message>
        <source>This fake is computed, and may use the old name.</source>
        <translation>Diese Attrappe wird berechnet und verwendet vielleicht den alten Namen.</translation>
    </message>
    <message>
        <source>The code does not plainly show where &apos;%1&apos; is defined. Rename it there too.</source>
        <translation>Der Code zeigt nicht eindeutig, wo „%1“ definiert ist. Benennen Sie es auch dort um.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not text, or is UTF-16 without a byte order mark. Save it as UTF-8.</source>
        <translation>„%1“ ist kein Text oder UTF-16 ohne Byte-Order-Mark. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; starts as UTF-16, but not all of it is. Save it as UTF-8.</source>
        <translation>„%1“ beginnt als UTF-16, ist es aber nicht durchgehend. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>JSON has no comments.</source>
        <translation>JSON kennt keine Kommentare.</translation>
    </message>
    <message>
        <source>JSON takes only straight quotes (&quot;).</source>
        <translation>JSON erlaubt nur gerade Anführungszeichen (&quot;).</translation>
    </message>
    <message>
        <source>That line has a no-break space.</source>
        <translation>Diese Zeile enthält ein geschütztes Leerzeichen.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>its name is not UTF-8, so it needs renaming</source>
        <translation>der Name ist nicht UTF-8 und muss geändert werden</translation>
    </message>
    <message>
        <source>The baseline cannot be used. %1</source>
        <translation>Die Baseline ist nicht verwendbar. %1</translation>
    </message>
    <message>
        <source>Text or a file name will not be read as it was meant.</source>
        <translation>Ein Text oder Dateiname wird nicht so gelesen, wie er gemeint war.</translation>
    </message>
    <message>
        <source>A key in a manifest or a contract is a near miss of a known one.</source>
        <translation>Ein Schlüssel in einem Manifest oder Vertrag weicht knapp von einem bekannten ab.</translation>
    </message>
    <message>
        <source>Here the arguments go by name, in a table. Name each one of %1.</source>
        <translation>Hier werden die Argumente mit Namen in einer Tabelle übergeben. Benennen Sie jedes von %1.</translation>
    </message>
    <message>
        <source>This handler is anonymous or local, so it could not survive a reload, and is refused. Make it a global function, or a field of a global table.</source>
        <translation>Dieser Handler ist anonym oder lokal, überstünde also kein Neuladen und wird abgelehnt. Machen Sie ihn zu einer globalen Funktion oder zum Feld einer globalen Tabelle.</translation>
    </message>
    <message>
        <source>A handler is not a global function of the mod.</source>
        <translation>Ein Handler ist keine globale Funktion des Mods.</translation>
    </message>
    <message>
        <source>%1 has more than %2 entries.</source>
        <translation>%1 hat mehr als %2 Einträge.</translation>
    </message>
    <message>
        <source>These are left out, as they are dead or looping links, or their names are not UTF-8: %1.</source>
        <translation>Diese werden ausgelassen, da sie tote oder zyklische Verknüpfungen sind oder ihre Namen nicht UTF-8 sind: %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a known key.</source>
        <translation>„%1“ ist kein bekannter Schlüssel.</translation>
    </message>
    <message>
        <source>Some letters here are not UTF-8, and are lost in reading. Save the file as UTF-8.</source>
        <translation>Einige Zeichen hier sind nicht UTF-8 und gehen beim Lesen verloren. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>The game looks for &apos;%1&apos;, so on Linux it will miss &apos;%2&apos;. Rename the file.</source>
        <translation>Das Spiel sucht „%1“ und übersieht daher unter Linux „%2“. Benennen Sie die Datei um.</translation>
    </message>
    <message>
        <source>Call it as %1.</source>
        <translation>Rufen Sie es so auf: %1.</translation>
    </message>
    <message>
        <source>The handler of mod &apos;%1&apos; for &apos;%2&apos; needs a name, so that it survives a reload. Give a global function, a field of a global table, or the name of one.</source>
        <translation>Der Handler des Mods „%1“ für „%2“ braucht einen Namen (name), damit er ein Neuladen übersteht. Übergeben Sie eine globale Funktion, ein Feld einer globalen Tabelle oder deren Namen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is required while it is still running: the files require each other.</source>
        <translation>„%1“ wird angefordert, während die Datei noch läuft: Die Dateien fordern einander an.</translation>
    </message>
    <message>
        <source>Mod &apos;%1&apos; has no file &apos;%2&apos;. &apos;require&apos; reaches only a mod&apos;s own files.</source>
        <translation>Der Mod „%1“ hat keine Datei „%2“. „require“ erreicht nur die eigenen Dateien eines Mods.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs a number of seconds, but got %2.</source>
        <translation>„%1“ braucht eine Anzahl von Sekunden, erhielt aber %2.</translation>
    </message>
    <message>
        <source>Mod &apos;%1&apos; cannot schedule an anonymous function: a system&apos;s state is kept under its name. Declare it as &apos;local function name()&apos;.</source>
        <translation>Der Mod „%1“ kann keine anonyme Funktion einplanen (anonymous): Der Zustand eines Systems wird unter seinem Namen geführt. Deklarieren Sie sie als „local function name()“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; was called outside a system of mod &apos;%2&apos;. A hook works only in its own mod&apos;s code while the system steps, and not in a coroutine.</source>
        <translation>„%1“ wurde außerhalb eines Systems des Mods „%2“ aufgerufen (outside). Ein Hook wirkt nur im Code des eigenen Mods, während das System läuft, und nicht in einer Koroutine.</translation>
    </message>
    <message>
        <source>%1: A scene file must return a table with an &apos;id&apos;.</source>
        <translation>%1: Eine Szenendatei muss eine Tabelle mit „id“ zurückgeben.</translation>
    </message>
    <message>
        <source>Scene &apos;%1&apos; cannot play, since its mod &apos;%2&apos; has stopped.</source>
        <translation>Die Szene „%1“ lässt sich nicht spielen, da ihr Mod „%2“ gestoppt wurde (stopped).</translation>
    </message>
    <message>
        <source>The cast of scene &apos;%1&apos; must be a table of roles.</source>
        <translation>Die Besetzung der Szene „%1“ muss eine Tabelle von Rollen sein.</translation>
    </message>
    <message>
        <source>An effect of scene &apos;%1&apos; needs the strings &apos;service&apos; and &apos;call&apos;.</source>
        <translation>Ein Effekt der Szene „%1“ braucht die Zeichenketten „service“ und „call“.</translation>
    </message>
    <message>
        <source>The effect %1 of scene &apos;%2&apos; needs the role &apos;%3&apos;, which nobody plays.</source>
        <translation>Der Effekt %1 der Szene „%2“ braucht die Rolle „%3“, die niemand spielt.</translation>
    </message>
    <message>
        <source>The effect %1 of scene &apos;%2&apos; has too many arguments: the function takes none called &apos;%3&apos;.</source>
        <translation>Der Effekt %1 der Szene „%2“ hat zu viele Argumente (too many): Die Funktion kennt keines namens „%3“.</translation>
    </message>
    <message>
        <source>An error was raised with no message.</source>
        <translation>Ein Fehler ohne Meldung wurde ausgelöst.</translation>
    </message>
    <message>
        <source>Here is an invisible byte order mark, as when two files are joined. Remove it.</source>
        <translation>Hier steht eine unsichtbare Byte-Order-Mark, wie sie beim Zusammenfügen zweier Dateien entsteht. Entfernen Sie sie.</translation>
    </message>
    <message>
        <source>%1 will not compare as a version. Write only numbers and dots, as in 1.2.</source>
        <translation>%1 lässt sich nicht als Version vergleichen. Schreiben Sie nur Zahlen und Punkte, etwa 1.2.</translation>
    </message>
    <message>
        <source>It needs a list called &apos;mods&apos;.</source>
        <translation>Es fehlt eine Liste namens „mods“.</translation>
    </message>
    <message>
        <source>No &apos;=&apos; follows &apos;%1&apos;, so this line has no effect.</source>
        <translation>Auf „%1“ folgt kein „=“, daher hat diese Zeile keine Wirkung.</translation>
    </message>
    <message>
        <source>No mod can be called &apos;%1&apos;, as names have only a to z, digits and &apos;_&apos;.</source>
        <translation>Kein Mod kann „%1“ heißen, da Namen nur a bis z, Ziffern und „_“ enthalten.</translation>
    </message>
    <message>
        <source>In world.mt, load_mod_%1 is %2, which Luanti takes for false. Write true, false or a path.</source>
        <translation>In world.mt ist load_mod_%1 gleich %2, was Luanti als false wertet. Schreiben Sie true, false oder einen Pfad.</translation>
    </message>
    <message>
        <source>&apos;test&apos; takes a name, perhaps a setup table, and a function.</source>
        <translation>„test“ erwartet einen Namen, wahlweise eine Setup-Tabelle und eine Funktion.</translation>
    </message>
    <message>
        <source>A test&apos;s setup has the tables &apos;fake&apos;, &apos;without&apos; and &apos;with&apos;, not this &apos;%1&apos;.</source>
        <translation>Das Setup eines Tests hat die Tabellen „fake“, „without“ und „with“, nicht dieses „%1“.</translation>
    </message>
    <message>
        <source>Write a fake as in &apos;fake = { injuries = {} }&apos;.</source>
        <translation>Schreiben Sie eine Attrappe so: „fake = { injuries = {} }“.</translation>
    </message>
    <message>
        <source>A test&apos;s body must not yield. To let frames pass, call Test.step.</source>
        <translation>Der Rumpf eines Tests darf kein yield ausführen. Rufen Sie Test.step auf, um Frames vergehen zu lassen.</translation>
    </message>
    <message>
        <source>This works only in a test&apos;s own body.</source>
        <translation>Das geht nur im Rumpf eines Tests selbst.</translation>
    </message>
    <message>
        <source>&apos;Test.step&apos; takes a whole number of frames, 0 or more, not %1.</source>
        <translation>„Test.step“ erwartet eine ganze Zahl von Frames ab 0, nicht %1.</translation>
    </message>
    <message>
        <source>expected %1, but got %2</source>
        <translation>erwartet: %1, erhalten: %2</translation>
    </message>
    <message>
        <source>expected an error with &apos;%1&apos;, but got none</source>
        <translation>erwartet: ein Fehler mit „%1“, erhalten: keiner</translation>
    </message>
    <message>
        <source>expected an error with &apos;%1&apos;, but got %2</source>
        <translation>erwartet: ein Fehler mit „%1“, erhalten: %2</translation>
    </message>
    <message>
        <source>The game does not match the profile. The lines marked Differs say why.</source>
        <translation>Das Spiel entspricht nicht dem Profil. Die Zeilen mit „Weicht ab“ nennen den Grund.</translation>
    </message>
    <message>
        <source>suggestion: %1</source>
        <translation>Vorschlag: %1</translation>
    </message>
    <message>
        <source>Version %1 of the service. %2</source>
        <translation>Version %1 des Dienstes. %2</translation>
    </message>
    <message>
        <source>`mortise choose %1 %2 --dry-run` shows what would change.</source>
        <translation>`mortise choose %1 %2 --dry-run` zeigt, was sich ändern würde.</translation>
    </message>
    <message>
        <source>Give a kind, the old name and the new one; or FILE:LINE:COLUMN and the new name.</source>
        <translation>Geben Sie eine Art, den alten und den neuen Namen an, oder DATEI:ZEILE:SPALTE und den neuen Namen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be renamed. The kinds are %2.</source>
        <translation>„%1“ kann nicht umbenannt werden. Die Arten sind %2.</translation>
    </message>
    <message>
        <source>Rename a service, function, topic, field, mod or global in all mods, or the name at a position.</source>
        <translation>Dienst, Funktion, Thema, Feld, Mod oder globale Variable in allen Mods umbenennen, oder den Namen an einer Stelle.</translation>
    </message>
    <message>
        <source>&apos;check&apos; and &apos;graph&apos; work on them.</source>
        <translation>„check“ und „graph“ funktionieren mit ihnen.</translation>
    </message>
    <message>
        <source>To accept one finding, put the comment &apos;mortise: ignore %1&apos; on its line. To accept all that there are today, run &apos;mortise check --write-baseline&apos;.</source>
        <translation>Um einen Befund hinzunehmen, setzen Sie den Kommentar „mortise: ignore %1“ in seine Zeile. Um alle heutigen hinzunehmen, führen Sie „mortise check --write-baseline“ aus.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n change(s) can be redone.</source>
        <translation>
            <numerusform>Nur %n Änderung kann wiederholt werden.</numerusform>
            <numerusform>Nur %n Änderungen können wiederholt werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot redo &quot;%1&quot;. %2</source>
        <translation>„%1“ kann nicht wiederholt werden. %2</translation>
    </message>
    <message>
        <source>Redid: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>Make the change again that was last undone.</source>
        <translation>Die zuletzt rückgängig gemachte Änderung wiederholen.</translation>
    </message>
    <message>
        <source>Show what can be redone, the next one first.</source>
        <translation>Zeigen, was sich wiederholen lässt, das Nächste zuerst.</translation>
    </message>
    <message>
        <source>How many changes to make again.</source>
        <translation>Wie viele Änderungen wiederholt werden.</translation>
    </message>
    <message>
        <source>No mod defines or uses &apos;%1&apos;.</source>
        <translation>Kein Mod definiert oder verwendet „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>%n definition(s)</source>
        <translation>
            <numerusform>%n Definition</numerusform>
            <numerusform>%n Definitionen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n use(s)</source>
        <translation>
            <numerusform>%n Verwendung</numerusform>
            <numerusform>%n Verwendungen</numerusform>
        </translation>
    </message>
    <message>
        <source>List where a global, a service, a function or a topic is defined and used.</source>
        <translation>Auflisten, wo eine globale Variable, ein Dienst, eine Funktion oder ein Thema definiert und verwendet wird.</translation>
    </message>
    <message>
        <source>The workspace (default: the current folder).</source>
        <translation>Der Arbeitsbereich (Vorgabe: der aktuelle Ordner).</translation>
    </message>
    <message>
        <source>No fix is known</source>
        <translation>Keine Korrektur bekannt</translation>
    </message>
    <message>
        <source>The folder has just moved to %1. Save again once it is open there.</source>
        <translation>Der Ordner wurde gerade nach %1 verschoben. Speichern Sie erneut, sobald er dort geöffnet ist.</translation>
    </message>
    <message>
        <source>Stands for</source>
        <translation>Steht für</translation>
    </message>
    <message>
        <source>&amp;Alias</source>
        <translation>&amp;Alias</translation>
    </message>
    <message>
        <source>Only a function returns several types. Write &apos;|&apos; between alternatives.</source>
        <translation>Nur eine Funktion gibt mehrere Typen zurück. Schreiben Sie „|“ zwischen Alternativen.</translation>
    </message>
    <message>
        <source>There is no type &apos;%1&apos;.</source>
        <translation>Es gibt keinen Typ „%1“.</translation>
    </message>
    <message>
        <source>For example: int, Item[], string?, &apos;cash&apos;|&apos;card&apos;, table&lt;string, int&gt; or fun(who: person): bool.</source>
        <translation>Zum Beispiel: int, Item[], string?, &apos;cash&apos;|&apos;card&apos;, table&lt;string, int&gt; oder fun(who: person): bool.</translation>
    </message>
    <message>
        <source>There is no change to redo in this folder.</source>
        <translation>In diesem Ordner gibt es keine Änderung zu wiederholen.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Redo “%1”, from %2?</source>
        <translation>„%1“ vom %2 wiederholen?</translation>
    </message>
    <message>
        <source>“%1” is no longer the newest change, so nothing was changed.</source>
        <translation>„%1“ ist nicht mehr die neueste Änderung, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>Red&amp;o</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Red&amp;o “%1”</source>
        <translation>„%1“ &amp;wiederholen</translation>
    </message>
    <message>
        <source>The game cannot be made to match the profile.</source>
        <translation>Das Spiel lässt sich nicht an das Profil angleichen.</translation>
    </message>
    <message>
        <source>Field of a record</source>
        <translation>Feld eines Datensatzes</translation>
    </message>
    <message>
        <source>The file has changed. Put the cursor on the name again.</source>
        <translation>Die Datei hat sich geändert. Setzen Sie den Cursor erneut auf den Namen.</translation>
    </message>
    <message>
        <source>Rename What Is at the Cursor…</source>
        <translation>Namen am Cursor umbenennen…</translation>
    </message>
    <message>
        <source>Rename a Service, Function, Topic, Field or Mod…</source>
        <translation>Dienst, Funktion, Thema, Feld oder Mod umbenennen…</translation>
    </message>
    <message>
        <source>The folder %1 is now %2, and is open there.</source>
        <translation>Der Ordner %1 heißt jetzt %2 und ist dort geöffnet.</translation>
    </message>
    <message>
        <source>Function in %1</source>
        <translation>Funktion in %1</translation>
    </message>
    <message>
        <source>Each key of &apos;%1&apos; must be %2, but one is %3.</source>
        <translation>Jeder Schlüssel von „%1“ muss %2 sein, aber einer ist %3.</translation>
    </message>
    <message>
        <source>It has several results, which go in a list.</source>
        <translation>Sie hat mehrere Ergebnisse, die in eine Liste gehören.</translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation>%1 nach %2 verschieben</translation>
    </message>
    <message>
        <source>%1 has changed since then, and redoing would lose that. Nothing was redone.</source>
        <translation>%1 wurde seitdem geändert, und das ginge beim Wiederholen verloren. Nichts wurde wiederholt.</translation>
    </message>
    <message>
        <source>Rewrite %1</source>
        <translation>%1 neu schreiben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has left the history. The files that were kept for it are now in %2.</source>
        <translation>„%1“ steht nicht mehr im Verlauf. Die dafür aufbewahrten Dateien liegen jetzt in %2.</translation>
    </message>
    <message>
        <source>A mod lies in a subfolder that its game does not read.</source>
        <translation>Ein Mod liegt in einem Unterordner, den sein Spiel nicht liest.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a type of the service &apos;%2&apos;, which the manifest does not name. Add it to MODULE_SERVICES or MODULE_USES.</source>
        <translation>„%1“ ist ein Typ des Dienstes „%2“, den das Manifest nicht nennt. Tragen Sie ihn bei MODULE_SERVICES oder MODULE_USES ein.</translation>
    </message>
    <message>
        <source>The service &apos;%1&apos; has no type &apos;%2&apos;, so every value passes.</source>
        <translation>Der Dienst „%1“ hat keinen Typ „%2“, daher wird jeder Wert akzeptiert.</translation>
    </message>
    <message>
        <source>Only arguments, fields, aliases, results and payloads have a type.</source>
        <translation>Nur Argumente, Felder, Aliase, Ergebnisse und Nutzdaten haben einen Typ.</translation>
    </message>
    <message>
        <source>In %1, %2.</source>
        <translation>In %1: %2.</translation>
    </message>
    <message>
        <source>Services that it provides. Each needs a contract in Services/.</source>
        <translation>Dienste, die er anbietet. Jeder braucht einen Vertrag in Services/.</translation>
    </message>
    <message>
        <source>The game always loads it: %1 cannot turn it off.</source>
        <translation>Das Spiel lädt ihn immer: %1 kann ihn nicht ausschalten.</translation>
    </message>
    <message>
        <source>It is disabled, but the game has its own copy in &apos;%1&apos;. Move that away.</source>
        <translation>Er ist deaktiviert, aber das Spiel hat in „%1“ eine eigene Kopie. Verschieben Sie diese.</translation>
    </message>
    <message>
        <source>The game has its own copy in &apos;%1&apos;. Move that away.</source>
        <translation>Das Spiel hat in „%1“ eine eigene Kopie. Verschieben Sie diese.</translation>
    </message>
    <message>
        <source>The game does not match the profile.</source>
        <translation>Das Spiel entspricht nicht dem Profil.</translation>
    </message>
    <message>
        <source>The game has a &apos;%1&apos; that Mortise did not put there. Move that away.</source>
        <translation>Im Spiel liegt „%1“, das nicht von Mortise stammt. Verschieben Sie es.</translation>
    </message>
    <message>
        <source>it holds more than %1</source>
        <translation>es enthält mehr als %1</translation>
    </message>
    <message>
        <source>its entry &apos;%1&apos; would land outside the mod&apos;s folder</source>
        <translation>sein Eintrag „%1“ würde außerhalb des Mod-Ordners landen</translation>
    </message>
    <message>
        <source>its folders are nested more than %1 deep</source>
        <translation>seine Ordner sind tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>its entry &apos;%1&apos; is not a file, a folder or a link</source>
        <translation>sein Eintrag „%1“ ist weder Datei noch Ordner noch Verknüpfung</translation>
    </message>
    <message>
        <source>installing was cancelled</source>
        <translation>die Installation wurde abgebrochen</translation>
    </message>
    <message>
        <source>Cannot install %1: %2.</source>
        <translation>%1 kann nicht installiert werden: %2.</translation>
    </message>
    <message>
        <source>its link &apos;%1&apos; leads out of the mod&apos;s folder, to &apos;%2&apos;</source>
        <translation>seine Verknüpfung „%1“ führt aus dem Mod-Ordner hinaus, nach „%2“</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>These files are not in the new version, and are kept in case you added them: %1.</source>
        <translation>Diese Dateien fehlen in der neuen Version und bleiben erhalten, falls Sie sie hinzugefügt haben: %1.</translation>
    </message>
    <message>
        <source>These files differ from the new version, and any edits of yours in them will go: %1. Undo brings them back.</source>
        <translation>Diese Dateien weichen von der neuen Version ab, und Ihre Änderungen darin gehen verloren: %1. Rückgängig holt sie zurück.</translation>
    </message>
    <message>
        <source>%1 Nothing can be changed until that is mended.</source>
        <translation>%1 Bis das behoben ist, kann nichts geändert werden.</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>Weicht ab</translation>
    </message>
    <message>
        <source>%1 comes from a newer version of Mortise.</source>
        <translation>%1 stammt von einer neueren Version von Mortise.</translation>
    </message>
    <message>
        <source>It needs &quot;libraries&quot;, a list of folders.</source>
        <translation>Es braucht &quot;libraries&quot;, eine Liste von Ordnern.</translation>
    </message>
    <message>
        <source>Set the library folders</source>
        <translation>Bibliotheksordner festlegen</translation>
    </message>
    <message>
        <source>The library folder %1 is gone. `mortise libraries remove` forgets it.</source>
        <translation>Der Bibliotheksordner %1 fehlt. `mortise libraries remove` vergisst ihn.</translation>
    </message>
    <message>
        <source>its directory does not match its entries</source>
        <translation>sein Verzeichnis passt nicht zu seinen Einträgen</translation>
    </message>
    <message>
        <source>it is not a whole zip, 7z or tar archive</source>
        <translation>es ist kein vollständiges zip-, 7z- oder tar-Archiv</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>es ist abgeschnitten</translation>
    </message>
    <message>
        <source>it needs a password. Unpack it first, and install the folder</source>
        <translation>es braucht ein Passwort. Entpacken Sie es zuerst, und installieren Sie den Ordner</translation>
    </message>
    <message>
        <source>the name of an entry cannot be read</source>
        <translation>der Name eines Eintrags ist nicht lesbar</translation>
    </message>
    <message>
        <source>In JSON, the results of &apos;%1&apos; are now a list.</source>
        <translation>In JSON sind die Ergebnisse von „%1“ jetzt eine Liste.</translation>
    </message>
    <message>
        <source>In JSON, the result of &apos;%1&apos; is no longer a list.</source>
        <translation>In JSON ist das Ergebnis von „%1“ keine Liste mehr.</translation>
    </message>
    <message>
        <source>The field &apos;%1&apos; in the argument &apos;%2&apos; of &apos;%3&apos;</source>
        <translation>Das Feld „%1“ im Argument „%2“ von „%3“</translation>
    </message>
    <message>
        <source>The argument &apos;%1&apos; of &apos;%2&apos;</source>
        <translation>Das Argument „%1“ von „%2“</translation>
    </message>
    <message>
        <source>The field &apos;%1&apos; in the payload of &apos;%2&apos;</source>
        <translation>Das Feld „%1“ in den Nutzdaten von „%2“</translation>
    </message>
    <message>
        <source>The payload of &apos;%1&apos;</source>
        <translation>Der Typ der Nutzdaten von „%1“</translation>
    </message>
    <message>
        <source>The field &apos;%1&apos; in the result of &apos;%2&apos;</source>
        <translation>Das Feld „%1“ im Ergebnis von „%2“</translation>
    </message>
    <message>
        <source>The result of &apos;%1&apos;</source>
        <translation>Das Ergebnis von „%1“</translation>
    </message>
    <message>
        <source>The field &apos;%1&apos; in result %2 of &apos;%3&apos;</source>
        <translation>Das Feld „%1“ im Ergebnis %2 von „%3“</translation>
    </message>
    <message>
        <source>Result %1 of &apos;%2&apos;</source>
        <translation>Ergebnis %1 von „%2“</translation>
    </message>
    <message>
        <source>%1 is gone.</source>
        <translation>%1 ist entfallen.</translation>
    </message>
    <message>
        <source>%1 (%2) is new.</source>
        <translation>%1 (%2) ist neu.</translation>
    </message>
    <message>
        <source>%1 is still %2, but a type inside it has changed.</source>
        <translation>%1 ist weiterhin %2, aber ein Typ darin hat sich geändert.</translation>
    </message>
    <message>
        <source>%1 was %2, and is now %3.</source>
        <translation>%1 war %2 und ist jetzt %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; sets this late, twice or under a condition, and a service never changes.</source>
        <translation>„%1“ setzt dies spät, zweimal oder unter einer Bedingung, und ein Dienst ändert sich nie.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may yield, which no call of a service can.</source>
        <translation>„%1“ kann per yield unterbrechen, was kein Aufruf eines Dienstes kann.</translation>
    </message>
    <message>
        <source>This may call itself through &apos;%1&apos;, and calls of services cannot nest deeply.</source>
        <translation>Dies ruft sich womöglich über „%1“ selbst auf, und Aufrufe von Diensten lassen sich nicht tief verschachteln.</translation>
    </message>
    <message numerus="yes">
        <source>The service always gives %n value(s) to the &apos;...&apos; of &apos;%1&apos;, as most calls do.</source>
        <translation>
            <numerusform>Der Dienst übergibt dem „...“ von „%1“ immer %n Wert, wie die meisten Aufrufe.</numerusform>
            <numerusform>Der Dienst übergibt dem „...“ von „%1“ immer %n Werte, wie die meisten Aufrufe.</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; depends on this mod, so its service would start too late.</source>
        <translation>„%1“ hängt von diesem Mod ab, daher würde sein Dienst zu spät starten.</translation>
    </message>
    <message>
        <source>The code does not prove these annotations, so the contract says &apos;any&apos;: %1.</source>
        <translation>Der Code belegt diese Annotationen nicht, daher steht im Vertrag „any“: %1.</translation>
    </message>
    <message>
        <source>This type is of the service, and is not written in one piece.</source>
        <translation>Dieser Typ gehört zum Dienst und ist nicht in einem Stück geschrieben.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; becomes &apos;%2&apos; too, as one function implements both.</source>
        <translation>Auch „%1“ wird zu „%2“, da eine Funktion beide implementiert.</translation>
    </message>
    <message>
        <source>This name is computed, and may be the old one.</source>
        <translation>Dieser Name wird berechnet und kann der alte sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is handed on or given a computed key here, so the old name may be used unseen.</source>
        <translation>„%1“ wird hier weitergereicht oder mit einem berechneten Schlüssel benutzt, daher kann der alte Name unbemerkt vorkommen.</translation>
    </message>
    <message>
        <source>The code does not show whose &apos;%1&apos; this is.</source>
        <translation>Der Code zeigt nicht, wessen „%1“ dies ist.</translation>
    </message>
    <message>
        <source>This will give the new name. Check what is made from it.</source>
        <translation>Dies wird den neuen Namen liefern. Prüfen Sie, was daraus gebildet wird.</translation>
    </message>
    <message>
        <source>Nothing here defines &apos;%1&apos;, so it may be the renamed one.</source>
        <translation>Nichts hier definiert „%1“, daher kann es das umbenannte sein.</translation>
    </message>
    <message>
        <source>The code in this string may use the old name.</source>
        <translation>Der Code in dieser Zeichenkette verwendet womöglich den alten Namen.</translation>
    </message>
    <message>
        <source>The code does not show whether this is the field of a &apos;%1&apos;.</source>
        <translation>Der Code zeigt nicht, ob dies das Feld eines „%1“ ist.</translation>
    </message>
    <message>
        <source>This file cannot be read as Lua, and may use the field.</source>
        <translation>Diese Datei ist nicht als Lua lesbar und verwendet womöglich das Feld.</translation>
    </message>
    <message>
        <source>On line %1, &apos;%2&apos; would mean another variable.</source>
        <translation>In Zeile %1 würde „%2“ eine andere Variable meinen.</translation>
    </message>
    <message>
        <source>Lua itself gives &apos;self&apos; and &apos;_ENV&apos; their names.</source>
        <translation>Die Namen „self“ und „_ENV“ legt Lua selbst fest.</translation>
    </message>
    <message>
        <source>Line %1 already declares &apos;%2&apos; in the same scope.</source>
        <translation>Zeile %1 deklariert „%2“ bereits im selben Gültigkeitsbereich.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) such as this keep the old id in their name, and may hold it too.</source>
        <translation>
            <numerusform>%n Datei wie diese behält die alte ID im Namen und enthält sie womöglich auch.</numerusform>
            <numerusform>%n Dateien wie diese behalten die alte ID im Namen und enthalten sie womöglich auch.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is read-only or in an archive.</source>
        <translation>%1 ist schreibgeschützt oder liegt in einem Archiv.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has an error. Mend that first. %2</source>
        <translation>„%1“ hat einen Fehler. Beheben Sie ihn zuerst. %2</translation>
    </message>
    <message>
        <source>Save %1 first, as it will move.</source>
        <translation>Speichern Sie %1 zuerst, da die Datei verschoben wird.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has its id from the folder that is open. Open the folder above it.</source>
        <translation>„%1“ hat seine ID vom geöffneten Ordner. Öffnen Sie den Ordner darüber.</translation>
    </message>
    <message>
        <source>This depends on the mod without spelling its id.</source>
        <translation>Dies hängt vom Mod ab, ohne seine ID zu nennen.</translation>
    </message>
    <message>
        <source>The game&apos;s own settings load this mod first or last, by its old id.</source>
        <translation>Die Einstellungen des Spiels laden diesen Mod unter seiner alten ID zuerst oder zuletzt.</translation>
    </message>
    <message>
        <source>Another mod&apos;s service &apos;%1&apos; has the topics that start with that id.</source>
        <translation>Die Themen, die mit dieser ID beginnen, gehören dem Dienst „%1“ eines anderen Mods.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; already names a mod &apos;%2&apos;, and would take this one for it.</source>
        <translation>„%1“ nennt bereits einen Mod „%2“ und würde diesen dafür halten.</translation>
    </message>
    <message>
        <source>The profile &apos;%1&apos; keeps the old name. %2</source>
        <translation>Das Profil „%1“ behält den alten Namen. %2</translation>
    </message>
    <message>
        <source>Several things are called &apos;%1&apos;. Give the position of one: %2.</source>
        <translation>Mehrere Dinge heißen „%1“. Geben Sie die Stelle eines davon an: %2.</translation>
    </message>
    <message>
        <source>the field &apos;%1&apos;</source>
        <translation>das Feld „%1“</translation>
    </message>
    <message>
        <source>the service &apos;%1&apos;</source>
        <translation>den Dienst „%1“</translation>
    </message>
    <message>
        <source>the function &apos;%1&apos;</source>
        <translation>die Funktion „%1“</translation>
    </message>
    <message>
        <source>the topic &apos;%1&apos;</source>
        <translation>das Thema „%1“</translation>
    </message>
    <message>
        <source>the mod &apos;%1&apos;</source>
        <translation>den Mod „%1“</translation>
    </message>
    <message>
        <source>the global &apos;%1&apos;</source>
        <translation>die globale Variable „%1“</translation>
    </message>
    <message>
        <source>There is no name here that can be renamed.</source>
        <translation>Hier steht kein Name, der sich umbenennen lässt.</translation>
    </message>
    <message>
        <source>%1 has no such line and column.</source>
        <translation>%1 hat keine solche Zeile und Spalte.</translation>
    </message>
    <message>
        <source>the local &apos;%1&apos;</source>
        <translation>die lokale Variable „%1“</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot name anything in Lua. Use letters, digits and &apos;_&apos;, and no keyword.</source>
        <translation>„%1“ ist in Lua kein gültiger Name. Verwenden Sie Buchstaben, Ziffern und „_“, und kein Schlüsselwort.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a name of the game&apos;s.</source>
        <translation>„%1“ ist ein Name des Spiels.</translation>
    </message>
    <message>
        <source>The workspace does not show where &apos;%1&apos; is defined.</source>
        <translation>Der Arbeitsbereich zeigt nicht, wo „%1“ definiert ist.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is defined in %2, which is read-only.</source>
        <translation>„%1“ ist in %2 definiert, das schreibgeschützt ist.</translation>
    </message>
    <message>
        <source>Code that gets this table may use the old name.</source>
        <translation>Code, der diese Tabelle erhält, verwendet womöglich den alten Namen.</translation>
    </message>
    <message numerus="yes">
        <source>&apos;%1&apos; becomes &apos;%2&apos; in %n file(s).</source>
        <translation>
            <numerusform>„%1“ wird in %n Datei zu „%2“.</numerusform>
            <numerusform>„%1“ wird in %n Dateien zu „%2“.</numerusform>
        </translation>
    </message>
    <message>
        <source>It lies in the subfolder &apos;%1&apos;, where %2 does not look. Move it up, beside the other mods.</source>
        <translation>Er liegt im Unterordner „%1“, wo %2 nicht sucht. Verschieben Sie ihn nach oben, zu den anderen Mods.</translation>
    </message>
    <message>
        <source>It asks for &apos;%1&apos;, and &apos;%2&apos; has version %3, but only numbers with dots can be compared.</source>
        <translation>Er verlangt „%1“, und „%2“ hat Version %3, aber nur Zahlen mit Punkten lassen sich vergleichen.</translation>
    </message>
    <message>
        <source>These are %1 mods, which need their game to run.</source>
        <translation>Dies sind %1-Mods, die zum Ausführen ihr Spiel brauchen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not belong here.</source>
        <translation>„%1“ gehört nicht hierher.</translation>
    </message>
    <message numerus="yes">
        <source>It nests deeper than %n level(s).</source>
        <translation>
            <numerusform>Er ist tiefer als %n Ebene verschachtelt.</numerusform>
            <numerusform>Er ist tiefer als %n Ebenen verschachtelt.</numerusform>
        </translation>
    </message>
    <message>
        <source>A &apos;%1&apos; is missing.</source>
        <translation>Ein „%1“ fehlt.</translation>
    </message>
    <message>
        <source>A type is missing.</source>
        <translation>Ein Typ fehlt.</translation>
    </message>
    <message>
        <source>A name is missing.</source>
        <translation>Ein Name fehlt.</translation>
    </message>
    <message>
        <source>Only &apos;returns&apos; takes several types. Write &apos;|&apos; between alternatives.</source>
        <translation>Nur „returns“ nimmt mehrere Typen. Schreiben Sie „|“ zwischen Alternativen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be read as a type, so every value passes. %2</source>
        <translation>„%1“ ist nicht als Typ lesbar, daher wird jeder Wert akzeptiert. %2</translation>
    </message>
    <message>
        <source>The game may take the quotes as part of a name. Remove them.</source>
        <translation>Das Spiel hält die Anführungszeichen womöglich für einen Teil des Namens. Entfernen Sie sie.</translation>
    </message>
    <message>
        <source>Saved games keep this mod&apos;s `storage` under &apos;%1&apos;, so &apos;%2&apos; starts without it. The names of its prototypes and settings stay as they are.</source>
        <translation>Spielstände führen den `storage` dieses Mods unter „%1“, daher startet „%2“ ohne ihn. Die Namen seiner Prototypen und Einstellungen bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>It is not valid JSON at line %1.</source>
        <translation>In Zeile %1 ist es kein gültiges JSON.</translation>
    </message>
    <message>
        <source>Each of its mods needs a &apos;name&apos;.</source>
        <translation>Jeder Mod darin braucht einen „name“.</translation>
    </message>
    <message>
        <source>For &apos;%1&apos;, &apos;enabled&apos; must be true or false.</source>
        <translation>Bei „%1“ muss „enabled“ true oder false sein.</translation>
    </message>
    <message>
        <source>Pick it to see what would change.</source>
        <translation>Wählen Sie ihn, um zu sehen, was sich ändern würde.</translation>
    </message>
    <message>
        <source>Each trial is a fresh copy in %1, which `mortise play` starts. The original is not touched.</source>
        <translation>Jeder Versuch ist eine frische Kopie in %1, die `mortise play` startet. Das Original bleibt unberührt.</translation>
    </message>
    <message>
        <source>Each trial is a fresh copy in %1. Play that, as the original is not touched.</source>
        <translation>Jeder Versuch ist eine frische Kopie in %1. Spielen Sie diese, denn das Original bleibt unberührt.</translation>
    </message>
    <message>
        <source>Apply each trial to the game, or to a copy of a world.</source>
        <translation>Jeden Versuch auf das Spiel anwenden, oder auf die Kopie einer Welt.</translation>
    </message>
    <message>
        <source>The game has run without a crash since then.</source>
        <translation>Seitdem lief das Spiel ohne Absturz.</translation>
    </message>
    <message>
        <source>On the stack, innermost first</source>
        <translation>Auf dem Stack, von innen nach außen</translation>
    </message>
    <message>
        <source>The log has no earlier good start to compare with.</source>
        <translation>Das Protokoll enthält keinen früheren gelungenen Start zum Vergleich.</translation>
    </message>
    <message>
        <source>Changed since the last good start, at %1</source>
        <translation>Geändert seit dem letzten gelungenen Start, am %1</translation>
    </message>
    <message>
        <source>No enabled mod&apos;s files, and nothing through Mortise.</source>
        <translation>Keine Datei eines aktivierten Mods, und nichts durch Mortise.</translation>
    </message>
    <message>
        <source>--log names a log.</source>
        <translation>--log nennt ein Protokoll.</translation>
    </message>
    <message>
        <source>The log holds no crash.</source>
        <translation>Das Protokoll enthält keinen Absturz.</translation>
    </message>
    <message>
        <source>Read this log in place of the game&apos;s own.</source>
        <translation>Dieses Protokoll statt dem des Spiels lesen.</translation>
    </message>
    <message>
        <source>Explain the last crash in the game&apos;s log.</source>
        <translation>Den letzten Absturz im Protokoll des Spiels erklären.</translation>
    </message>
    <message>
        <source>The game will not start. </source>
        <translation>Das Spiel wird nicht starten. </translation>
    </message>
    <message>
        <source>Name OLD and NEW, or else --since REVISION and at most one folder.</source>
        <translation>Nennen Sie ALT und NEU, oder --since REVISION und höchstens einen Ordner.</translation>
    </message>
    <message>
        <source>No API has changed.</source>
        <translation>Keine API hat sich geändert.</translation>
    </message>
    <message>
        <source>Compare the contracts and APIs of two versions, and say whom each change breaks.</source>
        <translation>Die Verträge und APIs zweier Versionen vergleichen und sagen, wen jede Änderung trifft.</translation>
    </message>
    <message>
        <source>Compare with the folder as it was in this Git revision.</source>
        <translation>Mit dem Stand des Ordners in dieser Git-Revision vergleichen.</translation>
    </message>
    <message>
        <source>The docs of %1 start at %2</source>
        <translation>Die Dokumentation von %1 beginnt bei %2</translation>
    </message>
    <message>
        <source>Write the docs of every mod and service as a static site.</source>
        <translation>Die Dokumentation aller Mods und Dienste als statische Website schreiben.</translation>
    </message>
    <message>
        <source>Nothing has been played in %1 yet.</source>
        <translation>In %1 wurde noch nichts gespielt.</translation>
    </message>
    <message>
        <source>Give nothing, or `add FOLDER`, or `remove FOLDER`.</source>
        <translation>Geben Sie nichts an, oder `add ORDNER`, oder `remove ORDNER`.</translation>
    </message>
    <message>
        <source>No game was found. `mortise games add FOLDER` names one that lies elsewhere.</source>
        <translation>Es wurde kein Spiel gefunden. `mortise games add ORDNER` nennt eines, das woanders liegt.</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2.</source>
        <translation>%1 kann nicht gestartet werden: %2.</translation>
    </message>
    <message>
        <source>The game ended badly. `mortise crash` explains its log.</source>
        <translation>Das Spiel endete mit einem Fehler. `mortise crash` erklärt sein Protokoll.</translation>
    </message>
    <message>
        <source>Give nothing, or `add` or `remove` with folders or `--game ID`.</source>
        <translation>Geben Sie nichts an, oder `add` oder `remove` mit Ordnern oder `--game ID`.</translation>
    </message>
    <message>
        <source>%1 is not among the stored library folders.</source>
        <translation>%1 gehört nicht zu den gespeicherten Bibliotheksordnern.</translation>
    </message>
    <message>
        <source>List the installed games and their worlds, or name a game&apos;s folder.</source>
        <translation>Die installierten Spiele und ihre Welten auflisten, oder den Ordner eines Spiels nennen.</translation>
    </message>
    <message>
        <source>Start the installed game on a world or a mods folder.</source>
        <translation>Das installierte Spiel mit einer Welt oder einem Mod-Ordner starten.</translation>
    </message>
    <message>
        <source>Show the command, and start nothing.</source>
        <translation>Den Befehl zeigen und nichts starten.</translation>
    </message>
    <message>
        <source>List the workspace&apos;s library folders, or store some with it.</source>
        <translation>Die Bibliotheksordner des Arbeitsbereichs auflisten oder welche bei ihm speichern.</translation>
    </message>
    <message>
        <source>Take mods, packs or games away, and keep them for undo.</source>
        <translation>Mods, Pakete oder Spiele entfernen und zum Rückgängigmachen aufbewahren.</translation>
    </message>
    <message>
        <source>Always on, as part of %1: %2.</source>
        <translation>Immer an, als Teil von %1: %2.</translation>
    </message>
    <message>
        <source>Serve an editor as its language server.</source>
        <translation>Einem Editor als Sprachserver dienen.</translation>
    </message>
    <message>
        <source>The new mod&apos;s format, such as ulmod or a game&apos;s name (default: the workspace&apos;s own).</source>
        <translation>Das Format des neuen Mods, etwa ulmod oder der Name eines Spiels (Vorgabe: das des Arbeitsbereichs).</translation>
    </message>
    <message>
        <source>Say where the archive goes, with --out DIR.</source>
        <translation>Geben Sie mit --out ORDNER an, wohin das Archiv kommt.</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>Ausgelassen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1, with %n file(s).</source>
        <translation>
            <numerusform>%1 mit %n Datei geschrieben.</numerusform>
            <numerusform>%1 mit %n Dateien geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write the archive that the game&apos;s catalogue takes.</source>
        <translation>Das Archiv schreiben, das der Katalog des Spiels annimmt.</translation>
    </message>
    <message>
        <source>The folder to write it to.</source>
        <translation>Der Ordner, in den es geschrieben wird.</translation>
    </message>
    <message>
        <source>Enable mods or packs, with all that they require. A folder picks one copy of a mod.</source>
        <translation>Mods oder Pakete aktivieren, mit allem, was sie benötigen. Ein Ordner wählt eine Kopie eines Mods.</translation>
    </message>
    <message>
        <source>Disable mods or packs, and those that cannot load without them.</source>
        <translation>Mods oder Pakete deaktivieren, und jene, die ohne sie nicht laden.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>No enabled mod has settings.</source>
        <translation>Kein aktivierter Mod hat Einstellungen.</translation>
    </message>
    <message>
        <source>It takes %1.</source>
        <translation>Erlaubt: %1.</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>Vorgabe: %1</translation>
    </message>
    <message>
        <source>--reset takes a setting&apos;s name, and no value.</source>
        <translation>--reset nimmt den Namen einer Einstellung und keinen Wert.</translation>
    </message>
    <message>
        <source>List the mods&apos; settings, show one, or set it.</source>
        <translation>Die Einstellungen der Mods auflisten, eine zeigen oder sie setzen.</translation>
    </message>
    <message>
        <source>Give the setting its default again.</source>
        <translation>Die Einstellung auf ihre Vorgabe zurücksetzen.</translation>
    </message>
    <message>
        <source>Add an installed game&apos;s mods as a library folder.</source>
        <translation>Die Mods eines installierten Spiels als Bibliotheksordner hinzufügen.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Outline of the File</source>
        <translation>Gliederung der Datei</translation>
    </message>
    <message>
        <source>Outline of %1</source>
        <translation>Gliederung von %1</translation>
    </message>
    <message>
        <source>No contract or API has changed.</source>
        <translation>Kein Vertrag und keine API hat sich geändert.</translation>
    </message>
    <message>
        <source>Code uses a global that the game lacks at that stage of loading.</source>
        <translation>Code nutzt eine globale Variable, die es in dieser Ladephase des Spiels nicht gibt.</translation>
    </message>
    <message>
        <source>A mod or a game says that it is not for the installed engine.</source>
        <translation>Ein Mod oder Spiel gibt an, nicht zur installierten Engine zu passen.</translation>
    </message>
    <message>
        <source>The game would not start.</source>
        <translation>Das Spiel würde nicht starten.</translation>
    </message>
    <message>
        <source>A global is set where a local was most likely meant.</source>
        <translation>Eine globale Variable wird gesetzt, wo wohl eine lokale gemeint war.</translation>
    </message>
    <message>
        <source>No mod here is called &apos;%1&apos;, but this one has the file &apos;%2&apos;.</source>
        <translation>Kein Mod hier heißt „%1“, aber dieser hat die Datei „%2“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is really spelt &apos;%2&apos;, so it is not found where letter case counts.</source>
        <translation>„%1“ schreibt sich eigentlich „%2“ und wird daher nicht gefunden, wo Groß- und Kleinschreibung zählt.</translation>
    </message>
    <message>
        <source>The mod &apos;%1&apos; has no file &apos;%2&apos;.</source>
        <translation>Der Mod „%1“ hat keine Datei „%2“.</translation>
    </message>
    <message>
        <source>No mod has the sound &apos;%1&apos;.</source>
        <translation>Kein Mod hat den Klang „%1“.</translation>
    </message>
    <message>
        <source>No mod has the file &apos;%1&apos;.</source>
        <translation>Kein Mod hat die Datei „%1“.</translation>
    </message>
    <message>
        <source>Code names a script, picture, sound or model that is not there.</source>
        <translation>Code nennt ein Skript, Bild, Modell oder einen Klang, den es nicht gibt.</translation>
    </message>
    <message>
        <source>No mod here is called &apos;%1&apos;, so this optional dependency does nothing.</source>
        <translation>Kein Mod hier heißt „%1“, daher bewirkt diese optionale Abhängigkeit nichts.</translation>
    </message>
    <message>
        <source>No service here is called &apos;%1&apos;, so this optional dependency does nothing.</source>
        <translation>Kein Dienst hier heißt „%1“, daher bewirkt diese optionale Abhängigkeit nichts.</translation>
    </message>
    <message>
        <source>No mod here is called &apos;%1&apos;, so this test never holds.</source>
        <translation>Kein Mod hier heißt „%1“, daher trifft diese Prüfung nie zu.</translation>
    </message>
    <message>
        <source>An optional dependency, or a test for a mod, is a near miss of a real one.</source>
        <translation>Eine optionale Abhängigkeit oder die Prüfung auf einen Mod verfehlt einen echten Namen knapp.</translation>
    </message>
    <message>
        <source>A mod uses another that no chain of its dependencies leads to. Milder when guarded or inside a function.</source>
        <translation>Ein Mod nutzt einen anderen, zu dem keine Kette seiner Abhängigkeiten führt. Milder, wenn abgesichert oder in einer Funktion.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is nil here: the file&apos;s local of that name is not in scope.</source>
        <translation>„%1“ ist hier nil: Die gleichnamige lokale Variable der Datei ist hier nicht sichtbar.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is nil here: mods do not get this part of Lua.</source>
        <translation>„%1“ ist hier nil: Diesen Teil von Lua erhalten Mods nicht.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is nil: nothing sets it in the %2 stage.</source>
        <translation>„%1“ ist nil: Nichts setzt es in der Phase %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is nil: neither the game nor any mod sets it.</source>
        <translation>„%1“ ist nil: Weder das Spiel noch ein Mod setzt es.</translation>
    </message>
    <message>
        <source>Code reads a global that neither the game nor any mod sets.</source>
        <translation>Code liest eine globale Variable, die weder das Spiel noch ein Mod setzt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; comes from &apos;%2&apos;, which &apos;%3&apos; reaches only through an optional dependency, so this fails without it. Test for &apos;%2&apos; first, or require it.</source>
        <translation>„%1“ stammt von „%2“, das „%3“ nur über eine optionale Abhängigkeit erreicht, und ohne das dies fehlschlägt. Prüfen Sie zuerst auf „%2“, oder verlangen Sie es.</translation>
    </message>
    <message>
        <source>No mod puts &apos;%1&apos; into the table &apos;%2&apos;, so this call fails.</source>
        <translation>Kein Mod legt „%1“ in die Tabelle „%2“, daher schlägt dieser Aufruf fehl.</translation>
    </message>
    <message>
        <source>A call names a function that the contract or the table lacks.</source>
        <translation>Ein Aufruf nennt eine Funktion, die dem Vertrag oder der Tabelle fehlt.</translation>
    </message>
    <message>
        <source>Services and topics</source>
        <translation>Dienste und Themen</translation>
    </message>
    <message>
        <source>Functions of its modules</source>
        <translation>Funktionen seiner Module</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Benötigt</translation>
    </message>
    <message>
        <source>This API is inferred from the code. It is no promise: the author may mean some of it to be private.</source>
        <translation>Diese API ist aus dem Code abgeleitet. Sie ist keine Zusage: Manches davon ist vielleicht privat gemeint.</translation>
    </message>
    <message>
        <source>A topic that it publishes.</source>
        <translation>Ein Thema, das er veröffentlicht.</translation>
    </message>
    <message numerus="yes">
        <source>%n use(s) in %1</source>
        <translation>
            <numerusform>%n Verwendung in %1</numerusform>
            <numerusform>%n Verwendungen in %1</numerusform>
        </translation>
    </message>
    <message>
        <source>required</source>
        <translation>benötigt</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>conflicts</source>
        <translation>im Konflikt</translation>
    </message>
    <message>
        <source>used in its code</source>
        <translation>in seinem Code genutzt</translation>
    </message>
    <message>
        <source>What it calls</source>
        <translation>Was er aufruft</translation>
    </message>
    <message>
        <source>This file cannot be read as text.</source>
        <translation>Diese Datei ist nicht als Text lesbar.</translation>
    </message>
    <message>
        <source>Defined at %1</source>
        <translation>Definiert in %1</translation>
    </message>
    <message numerus="yes">
        <source>%n user(s)</source>
        <translation>
            <numerusform>%n Nutzer</numerusform>
            <numerusform>%n Nutzer</numerusform>
        </translation>
    </message>
    <message>
        <source>Services with a contract</source>
        <translation>Dienste mit Vertrag</translation>
    </message>
    <message numerus="yes">
        <source>called by %n other mod(s)</source>
        <translation>
            <numerusform>von %n anderen Mod aufgerufen</numerusform>
            <numerusform>von %n anderen Mods aufgerufen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n function(s)</source>
        <translation>
            <numerusform>%n Funktion</numerusform>
            <numerusform>%n Funktionen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n function(s) inferred from the code, %1 with a comment</source>
        <translation>
            <numerusform>%n aus dem Code abgeleitete Funktion, %1 mit Kommentar</numerusform>
            <numerusform>%n aus dem Code abgeleitete Funktionen, %1 mit Kommentar</numerusform>
        </translation>
    </message>
    <message>
        <source>Most called</source>
        <translation>Am häufigsten aufgerufen</translation>
    </message>
    <message>
        <source>Topics without a contract</source>
        <translation>Themen ohne Vertrag</translation>
    </message>
    <message>
        <source>It is computed, so the code does not show its type.</source>
        <translation>Sie werden berechnet, daher zeigt der Code ihren Typ nicht.</translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation>Nichts.</translation>
    </message>
    <message>
        <source>No mod&apos;s code spells out that it publishes this.</source>
        <translation>Im Code keines Mods steht ausdrücklich, dass er dies veröffentlicht.</translation>
    </message>
    <message>
        <source>It has no contract. This page is inferred from the code.</source>
        <translation>Es gibt keinen Vertrag. Diese Seite ist aus dem Code abgeleitet.</translation>
    </message>
    <message>
        <source>Publishers</source>
        <translation>Veröffentlicht von</translation>
    </message>
    <message>
        <source>No such page</source>
        <translation>Seite nicht vorhanden</translation>
    </message>
    <message>
        <source>Nothing in this workspace has that name.</source>
        <translation>Nichts in diesem Arbeitsbereich trägt diesen Namen.</translation>
    </message>
    <message>
        <source>What its callers pass</source>
        <translation>Was die Aufrufer übergeben</translation>
    </message>
    <message>
        <source>Loading the index…</source>
        <translation>Der Index wird geladen…</translation>
    </message>
    <message>
        <source>The index, search-index.js, could not be loaded. Type to try again.</source>
        <translation>Der Index, search-index.js, ließ sich nicht laden. Tippen Sie, um es erneut zu versuchen.</translation>
    </message>
    <message>
        <source>These are the best %1 of %2. Add a word to see others.</source>
        <translation>Dies sind die besten %1 von %2. Ergänzen Sie ein Wort, um andere zu sehen.</translation>
    </message>
    <message>
        <source>Write the docs</source>
        <translation>Dokumentation schreiben</translation>
    </message>
    <message>
        <source>Set the folders of games</source>
        <translation>Ordner der Spiele festlegen</translation>
    </message>
    <message>
        <source>Added by you</source>
        <translation>Von Ihnen hinzugefügt</translation>
    </message>
    <message>
        <source>There is no game in %1. Name the folder that it was unpacked to, or that of its user data.</source>
        <translation>In %1 liegt kein Spiel. Nennen Sie den Ordner, in den es entpackt wurde, oder den seiner Nutzerdaten.</translation>
    </message>
    <message>
        <source>%1 is not among the folders that you added.</source>
        <translation>%1 gehört nicht zu den Ordnern, die Sie hinzugefügt haben.</translation>
    </message>
    <message>
        <source>No game &apos;%1&apos; is installed. `mortise games` lists what is.</source>
        <translation>Kein Spiel „%1“ ist installiert. `mortise games` listet die installierten auf.</translation>
    </message>
    <message>
        <source>%1 is not a world, nor a game&apos;s mods folder. `mortise games` lists those.</source>
        <translation>%1 ist weder eine Welt noch der Mod-Ordner eines Spiels. `mortise games` listet diese auf.</translation>
    </message>
    <message>
        <source>Mortise cannot start %1. Start it yourself.</source>
        <translation>Mortise kann %1 nicht starten. Starten Sie es selbst.</translation>
    </message>
    <message>
        <source>The old name may still be used at %1. Check those places.</source>
        <translation>Der alte Name wird womöglich noch in %1 verwendet. Prüfen Sie diese Stellen.</translation>
    </message>
    <message>
        <source>The message is no request or notification.</source>
        <translation>Die Nachricht ist weder eine Anfrage noch eine Mitteilung.</translation>
    </message>
    <message>
        <source>The request was cancelled.</source>
        <translation>Die Anfrage wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The first request must be &apos;initialize&apos;.</source>
        <translation>Die erste Anfrage muss „initialize“ sein.</translation>
    </message>
    <message>
        <source>It is too late for &apos;%1&apos;.</source>
        <translation>Für „%1“ ist es zu spät.</translation>
    </message>
    <message>
        <source>Mortise does not offer &apos;%1&apos;.</source>
        <translation>Mortise bietet „%1“ nicht an.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lacks its document or its position.</source>
        <translation>„%1“ fehlt das Dokument oder die Stelle.</translation>
    </message>
    <message>
        <source>This editor cannot make the change to %1. Use the command line or the studio.</source>
        <translation>Dieser Editor kann die Änderung an %1 nicht vornehmen. Nutzen Sie die Befehlszeile oder das Studio.</translation>
    </message>
    <message>
        <source>The game does not look for mods in %1. `mortise install` puts them where it does.</source>
        <translation>Das Spiel sucht in %1 nicht nach Mods. `mortise install` legt sie dorthin, wo es sucht.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; would not load in &apos;%2&apos;, whose game is %3. %4 Nothing was written.</source>
        <translation>„%1“ würde in „%2“, dessen Spiel %3 ist, nicht laden. %4 Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>The log &apos;%1&apos; is not a file that can be read.</source>
        <translation>Das Protokoll „%1“ ist keine lesbare Datei.</translation>
    </message>
    <message>
        <source>The game stopped while it loaded its mods.</source>
        <translation>Das Spiel brach beim Laden seiner Mods ab.</translation>
    </message>
    <message>
        <source>The game crashed during play.</source>
        <translation>Das Spiel stürzte beim Spielen ab.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stopped the game from loading.</source>
        <translation>„%1“ hat das Laden des Spiels abgebrochen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; crashed the game during play.</source>
        <translation>„%1“ hat das laufende Spiel zum Absturz gebracht.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds no mods of a game whose log Mortise reads.</source>
        <translation>„%1“ enthält keine Mods eines Spiels, dessen Protokoll Mortise liest.</translation>
    </message>
    <message>
        <source>It is not known where the game keeps its log for this folder.</source>
        <translation>Es ist nicht bekannt, wo das Spiel sein Protokoll für diesen Ordner führt.</translation>
    </message>
    <message>
        <source>The game has written no log at &apos;%1&apos;.</source>
        <translation>Das Spiel hat unter „%1“ kein Protokoll geschrieben.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a mod for %2, so %3 cannot load it.</source>
        <translation>„%1“ ist ein Mod für %2, daher kann %3 ihn nicht laden.</translation>
    </message>
    <message numerus="yes">
        <source>A game of %n mod(s), in %1.</source>
        <translation>
            <numerusform>Ein Spiel aus %n Mod, in %1.</numerusform>
            <numerusform>Ein Spiel aus %n Mods, in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A pack of %n mod(s).</source>
        <translation>
            <numerusform>Ein Paket aus %n Mod.</numerusform>
            <numerusform>Ein Paket aus %n Mods.</numerusform>
        </translation>
    </message>
    <message>
        <source>The new version no longer has it.</source>
        <translation>Die neue Version enthält ihn nicht mehr.</translation>
    </message>
    <message>
        <source>There is another copy of it in %1, which stays.</source>
        <translation>In %1 liegt eine weitere Kopie davon, die bleibt.</translation>
    </message>
    <message>
        <source>These worlds do not say which copy they want, so pick one in each: %1.</source>
        <translation>Diese Welten sagen nicht, welche Kopie sie wollen. Wählen Sie in jeder eine: %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is part of the game, and comes and goes only with it.</source>
        <translation>„%1“ ist Teil des Spiels und kommt und geht nur mit ihm.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is part of the pack &apos;%2&apos;. Remove the whole pack, or turn the mod off.</source>
        <translation>„%1“ ist Teil des Pakets „%2“. Entfernen Sie das ganze Paket, oder schalten Sie den Mod aus.</translation>
    </message>
    <message>
        <source>There is no game in %1.</source>
        <translation>In %1 liegt kein Spiel.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is this world&apos;s game, so it cannot be removed from here.</source>
        <translation>„%1“ ist das Spiel dieser Welt und kann von hier aus nicht entfernt werden.</translation>
    </message>
    <message>
        <source>These worlds use it, and lose it too: %1.</source>
        <translation>Diese Welten nutzen es und verlieren es ebenfalls: %1.</translation>
    </message>
    <message>
        <source>The game would not start, as it always loads &apos;%1&apos;. %2</source>
        <translation>Das Spiel würde nicht starten, da es „%1“ immer lädt. %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a link to a folder, or leads out of what is packed. Put a copy in its place.</source>
        <translation>„%1“ ist eine Verknüpfung auf einen Ordner oder führt aus dem Gepackten hinaus. Ersetzen Sie sie durch eine Kopie.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a regular file, or lies too deep to be packed.</source>
        <translation>„%1“ ist keine gewöhnliche Datei oder liegt zum Packen zu tief.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not for a game that has a catalogue.</source>
        <translation>„%1“ ist nicht für ein Spiel, das einen Katalog hat.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no folder of its own to pack.</source>
        <translation>„%1“ hat keinen eigenen Ordner zum Packen.</translation>
    </message>
    <message>
        <source>The game would refuse &apos;%1&apos;. %2</source>
        <translation>Das Spiel würde „%1“ ablehnen. %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the name of an archive.</source>
        <translation>„%1“ kann nicht der Name eines Archivs sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a folder, so the archive cannot go there.</source>
        <translation>„%1“ ist ein Ordner, daher kann das Archiv nicht dorthin.</translation>
    </message>
    <message>
        <source>Pack %1</source>
        <translation>%1 packen</translation>
    </message>
    <message>
        <source>The game would not load %1 as asked, whatever %2 said. Nothing was changed.</source>
        <translation>Das Spiel würde %1 nicht wie gewünscht laden, egal was in %2 steht. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>It is part of the game, which always loads it.</source>
        <translation>Er ist Teil des Spiels, das ihn immer lädt.</translation>
    </message>
    <message>
        <source>It lies in the world&apos;s own folder of mods, so it always loads. Remove it to be rid of it.</source>
        <translation>Er liegt im eigenen Mod-Ordner der Welt und lädt daher immer. Entfernen Sie ihn, um ihn loszuwerden.</translation>
    </message>
    <message>
        <source>This world has a game of its own, and so loads no add-ons.</source>
        <translation>Diese Welt hat ein eigenes Spiel und lädt daher keine Add-ons.</translation>
    </message>
    <message>
        <source>always on</source>
        <translation>immer an</translation>
    </message>
    <message>
        <source>&apos;%1&apos; recommends it.</source>
        <translation>„%1“ empfiehlt ihn.</translation>
    </message>
    <message>
        <source>Turns on</source>
        <translation>Schaltet ein</translation>
    </message>
    <message>
        <source>Turns off</source>
        <translation>Schaltet aus</translation>
    </message>
    <message>
        <source>It is left off, so that the game still starts.</source>
        <translation>Er bleibt aus, damit das Spiel weiterhin startet.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be turned off. %2</source>
        <translation>„%1“ lässt sich nicht ausschalten. %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be turned on. %2</source>
        <translation>„%1“ lässt sich nicht einschalten. %2</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 bis %3</translation>
    </message>
    <message>
        <source>%1 of at least %2</source>
        <translation>%1 von mindestens %2</translation>
    </message>
    <message>
        <source>%1 of at most %2</source>
        <translation>%1 von höchstens %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds no mods of a game that has settings for them.</source>
        <translation>„%1“ enthält keine Mods eines Spiels, das Einstellungen für sie kennt.</translation>
    </message>
    <message>
        <source>No enabled mod has a setting called &apos;%1&apos;.</source>
        <translation>Kein aktivierter Mod hat eine Einstellung namens „%1“.</translation>
    </message>
    <message>
        <source>any of &apos;%1&apos;, between commas</source>
        <translation>beliebige aus „%1“, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>one of &apos;%1&apos;</source>
        <translation>eines aus „%1“</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>three numbers, as in (1, 2, 3)</source>
        <translation>drei Zahlen, wie in (1, 2, 3)</translation>
    </message>
    <message>
        <source>offset, scale, (x, y, z), seed, octaves, persistence, lacunarity</source>
        <translation>offset, scale, (x, y, z), seed, octaves, persistence, lacunarity</translation>
    </message>
    <message>
        <source>red, green, blue and alpha from 0 to 1, as in 1, 0.5, 0, 1</source>
        <translation>Rot, Grün, Blau und Alpha von 0 bis 1, wie in 1, 0.5, 0, 1</translation>
    </message>
    <message>
        <source>any text</source>
        <translation>beliebiger Text</translation>
    </message>
    <message>
        <source>any text that is not blank</source>
        <translation>beliebiger Text, der nicht leer ist</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be &apos;%2&apos;. It takes %3.</source>
        <translation>„%1“ kann nicht „%2“ sein. Erlaubt: %3.</translation>
    </message>
    <message>
        <source>It is not known where the game keeps its settings for &apos;%1&apos;. Open a world of the game, or its own mods folder.</source>
        <translation>Es ist nicht bekannt, wo das Spiel seine Einstellungen für „%1“ führt. Öffnen Sie eine Welt des Spiels oder seinen Mod-Ordner.</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>The archive cannot be written: %1</source>
        <translation>Das Archiv kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>The message is not JSON: %1.</source>
        <translation>Die Nachricht ist kein JSON: %1.</translation>
    </message>
    <message>
        <source>The message is not a JSON object.</source>
        <translation>Die Nachricht ist kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>A message&apos;s header does not give its length.</source>
        <translation>Der Kopf einer Nachricht nennt ihre Länge nicht.</translation>
    </message>
    <message>
        <source>A message is larger than %1 MB.</source>
        <translation>Eine Nachricht ist größer als %1 MB.</translation>
    </message>
    <message>
        <source>The arguments of &apos;%1&apos; have moved: (%2) is now (%3).</source>
        <translation>Die Argumente von „%1“ haben sich verschoben: (%2) ist jetzt (%3).</translation>
    </message>
    <message>
        <source>The arguments of &apos;%1&apos; were (%2), and are now (%3).</source>
        <translation>Die Argumente von „%1“ waren (%2) und sind jetzt (%3).</translation>
    </message>
    <message>
        <source>%1  (inferred API)</source>
        <translation>%1  (abgeleitete API)</translation>
    </message>
    <message>
        <source>Git could not be started: %1</source>
        <translation>Git ließ sich nicht starten: %1</translation>
    </message>
    <message>
        <source>That revision has no text file %1.</source>
        <translation>Diese Revision hat keine Textdatei %1.</translation>
    </message>
    <message>
        <source>That revision has no folder %1.</source>
        <translation>Diese Revision hat keinen Ordner %1.</translation>
    </message>
    <message>
        <source>The revision &apos;%1&apos; of %2 cannot be read. %3</source>
        <translation>Die Revision „%1“ von %2 ist nicht lesbar. %3</translation>
    </message>
    <message>
        <source>This clone lacks the contents of %1.</source>
        <translation>Diesem Klon fehlt der Inhalt von %1.</translation>
    </message>
    <message>
        <source>It breaks calls of the inferred API of &apos;%1&apos;.</source>
        <translation>Das bricht Aufrufe der abgeleiteten API von „%1“.</translation>
    </message>
    <message>
        <source>Only a .ulmod mod can be given a service, and this one is for %1.</source>
        <translation>Nur ein .ulmod-Mod kann einen Dienst erhalten, und dieser ist für %1.</translation>
    </message>
    <message>
        <source>It is made for %1 %2, and the game is version %3.</source>
        <translation>Er ist für %1 %2 gemacht, und das Spiel hat Version %3.</translation>
    </message>
    <message>
        <source>It stops at enabled mods that cannot load: %1.</source>
        <translation>Es bricht bei aktivierten Mods ab, die nicht laden können: %1.</translation>
    </message>
    <message>
        <source>Factorio refuses a mod whose info.json lacks %1.</source>
        <translation>Factorio lehnt einen Mod ab, dessen info.json %1 fehlt.</translation>
    </message>
    <message>
        <source>&apos;version&apos; must be three numbers up to 65535, in quotes, such as &quot;1.0.0&quot;.</source>
        <translation>„version“ muss aus drei Zahlen bis 65535 in Anführungszeichen bestehen, etwa &quot;1.0.0&quot;.</translation>
    </message>
    <message>
        <source>&apos;factorio_version&apos; must be two numbers in quotes, such as &quot;2.0&quot;.</source>
        <translation>„factorio_version“ muss aus zwei Zahlen in Anführungszeichen bestehen, etwa &quot;2.0&quot;.</translation>
    </message>
    <message>
        <source>Factorio needs the mod&apos;s files in one folder inside the zip, not at its top. `mortise pack` writes such a zip.</source>
        <translation>Factorio braucht die Dateien des Mods in einem Ordner in der zip-Datei, nicht auf oberster Ebene. `mortise pack` schreibt eine solche Datei.</translation>
    </message>
    <message>
        <source>Factorio&apos;s program was not found. Name its folder with `mortise games add`.</source>
        <translation>Das Programm von Factorio wurde nicht gefunden. Nennen Sie seinen Ordner mit `mortise games add`.</translation>
    </message>
    <message>
        <source>mod-settings.dat is damaged, and is left as it is: %1.</source>
        <translation>mod-settings.dat ist beschädigt und bleibt, wie sie ist: %1.</translation>
    </message>
    <message>
        <source>There is no mod-settings.dat, and the game&apos;s version is not known. Start the game once.</source>
        <translation>Es gibt keine mod-settings.dat, und die Version des Spiels ist unbekannt. Starten Sie das Spiel einmal.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not one mod. Name the mod to pack.</source>
        <translation>„%1“ ist nicht ein einzelner Mod. Nennen Sie den Mod, der gepackt werden soll.</translation>
    </message>
    <message>
        <source>it nests too deeply, or holds too many values</source>
        <translation>sie ist zu tief verschachtelt oder enthält zu viele Werte</translation>
    </message>
    <message>
        <source>it holds a value of the unknown type %1</source>
        <translation>sie enthält einen Wert des unbekannten Typs %1</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>sie endet zu früh</translation>
    </message>
    <message>
        <source>it does not start like the file of Factorio 0.17 or newer</source>
        <translation>sie beginnt nicht wie die Datei von Factorio 0.17 oder neuer</translation>
    </message>
    <message>
        <source>it holds something besides its settings</source>
        <translation>sie enthält noch etwas außer ihren Einstellungen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is nil in the %2 stage, in which this file runs.</source>
        <translation>„%1“ ist nil in der Phase %2, in der diese Datei läuft.</translation>
    </message>
    <message>
        <source>&apos;game&apos; is nil while control.lua loads. Use it in an event handler, or in on_init.</source>
        <translation>„game“ ist nil, während control.lua lädt. Nutzen Sie es in einem Ereignis-Handler oder in on_init.</translation>
    </message>
    <message>
        <source>&apos;global&apos; is nil in Factorio 2.0, which calls it &apos;storage&apos;, as the rest of this mod does.</source>
        <translation>„global“ ist nil in Factorio 2.0, wo es „storage“ heißt, wie im Rest dieses Mods.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Factorio runs this file in each game. Prototypes go in data.lua, beside it.</source>
        <translation>Factorio führt diese Datei in jedem Spiel aus. Prototypen gehören in data.lua daneben.</translation>
    </message>
    <message>
        <source>Luanti reads nothing of a file in UTF-16. Save it as UTF-8.</source>
        <translation>Luanti liest nichts aus einer Datei in UTF-16. Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>The lines end with CR alone, so Luanti reads them as one. Save the file with LF line ends.</source>
        <translation>Die Zeilen enden nur mit CR, daher liest Luanti sie als eine. Speichern Sie die Datei mit LF als Zeilenende.</translation>
    </message>
    <message>
        <source>Luanti does not end &apos;%1&apos; here, as this line has spaces or a CRLF line end. It takes what follows for part of the value.</source>
        <translation>Luanti beendet „%1“ hier nicht, da diese Zeile Leerzeichen oder CRLF am Ende hat. Es hält das Folgende für einen Teil des Werts.</translation>
    </message>
    <message>
        <source>Leave only the quotes on this line</source>
        <translation>Nur die Anführungszeichen in dieser Zeile lassen</translation>
    </message>
    <message>
        <source>A &apos;{&apos; opens a group here, and no line with &apos;}&apos; closes it. Luanti reads no later key.</source>
        <translation>Ein „{“ öffnet hier eine Gruppe, und keine Zeile mit „}“ schließt sie. Luanti liest keinen späteren Schlüssel.</translation>
    </message>
    <message>
        <source>The file starts with a byte order mark, which hides &apos;%1&apos; from Luanti.</source>
        <translation>Die Datei beginnt mit einer Byte-Order-Mark, die „%1“ vor Luanti verbirgt.</translation>
    </message>
    <message>
        <source>An unusual space, such as a no-break space, hides &apos;%1&apos; from Luanti.</source>
        <translation>Ein ungewöhnliches Leerzeichen, etwa ein geschütztes, verbirgt „%1“ vor Luanti.</translation>
    </message>
    <message>
        <source>Remove the space</source>
        <translation>Leerzeichen entfernen</translation>
    </message>
    <message>
        <source>Start the file with an empty line</source>
        <translation>Die Datei mit einer leeren Zeile beginnen</translation>
    </message>
    <message>
        <source>This needs Luanti %1 or newer. The installed %2 will try to load it, and may fail.</source>
        <translation>Dies braucht Luanti %1 oder neuer. Die installierte Version %2 versucht es zu laden und scheitert womöglich.</translation>
    </message>
    <message>
        <source>This is made for Luanti %1 or older. The installed %2 will try to load it, and may fail.</source>
        <translation>Dies ist für Luanti %1 oder älter gemacht. Die installierte Version %2 versucht es zu laden und scheitert womöglich.</translation>
    </message>
    <message>
        <source>Luanti takes an unusual space, such as a no-break space, for part of the name &apos;%1&apos;.</source>
        <translation>Luanti hält ein ungewöhnliches Leerzeichen, etwa ein geschütztes, für einen Teil des Namens „%1“.</translation>
    </message>
    <message>
        <source>No name comes before this comma, so Luanti looks for a mod without a name.</source>
        <translation>Vor diesem Komma steht kein Name, daher sucht Luanti einen Mod ohne Namen.</translation>
    </message>
    <message>
        <source>Remove the comma</source>
        <translation>Komma entfernen</translation>
    </message>
    <message>
        <source>The file starts with a byte order mark, which Luanti takes for part of the name &apos;%1&apos;.</source>
        <translation>Die Datei beginnt mit einer Byte-Order-Mark, die Luanti für einen Teil des Namens „%1“ hält.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a mod, a modpack or a game. Name the mod to pack.</source>
        <translation>„%1“ ist weder Mod noch Modpaket noch Spiel. Nennen Sie den Mod, der gepackt werden soll.</translation>
    </message>
    <message>
        <source>A mod may not offer &apos;%1&apos;, which guards the engine.</source>
        <translation>Ein Mod darf „%1“ nicht anbieten, da es die Engine schützt.</translation>
    </message>
    <message>
        <source>This is not a setting. Write it like &apos;name (Title) int 5 0 10&apos;.</source>
        <translation>Dies ist keine Einstellung. Schreiben Sie sie wie „name (Titel) int 5 0 10“.</translation>
    </message>
    <message>
        <source>A value in minetest.conf must be one line with no spaces around it, and not &apos;{&apos; or three quotes.</source>
        <translation>Ein Wert in minetest.conf muss eine Zeile ohne umgebende Leerzeichen sein, und weder „{“ noch drei Anführungszeichen.</translation>
    </message>
    <message>
        <source>Luanti would not read &apos;%1&apos; from minetest.conf, so the file is left as it is. %2</source>
        <translation>Luanti würde „%1“ nicht aus minetest.conf lesen, daher bleibt die Datei, wie sie ist. %2</translation>
    </message>
    <message>
        <source>A value in three quotes is never closed.</source>
        <translation>Ein Wert in drei Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Luanti %1 takes the folder &apos;%2&apos; for a mod, and it has no init.lua. Move it away, or add an empty modpack.conf if it holds mods.</source>
        <translation>Luanti %1 hält den Ordner „%2“ für einen Mod, und er hat keine init.lua. Verschieben Sie ihn, oder legen Sie eine leere modpack.conf hinein, wenn er Mods enthält.</translation>
    </message>
    <message>
        <source>game.conf names &apos;%1&apos; as its %2, and there is no such mod.</source>
        <translation>game.conf nennt „%1“ als %2, und diesen Mod gibt es nicht.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is also in &apos;%2&apos;. Luanti 5.17 and newer may load either, so keep only one.</source>
        <translation>„%1“ liegt auch in „%2“. Luanti 5.17 und neuer lädt womöglich die eine oder die andere Kopie. Behalten Sie nur eine.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in %2, and no copy wins. Keep one of them.</source>
        <translation>„%1“ liegt in %2, und keine Kopie hat Vorrang. Behalten Sie eine davon.</translation>
    </message>
    <message>
        <source>Or pick one in world.mt: load_mod_%1 = %2</source>
        <translation>Oder wählen Sie eine in world.mt: load_mod_%1 = %2</translation>
    </message>
    <message>
        <source>Use the copy in &apos;%1&apos;</source>
        <translation>Die Kopie in „%1“ verwenden</translation>
    </message>
    <message>
        <source>Luanti runs this file when a world starts. List the mods that it uses under &apos;depends&apos; in mod.conf.</source>
        <translation>Luanti führt diese Datei beim Start einer Welt aus. Tragen Sie die Mods, die sie nutzt, in mod.conf unter „depends“ ein.</translation>
    </message>
    <message>
        <source>The folder of &apos;%1&apos; has a line break in its name, which world.mt cannot hold.</source>
        <translation>Der Ordner von „%1“ hat einen Zeilenumbruch im Namen, den world.mt nicht aufnehmen kann.</translation>
    </message>
    <message>
        <source>This world&apos;s game, &apos;%1&apos;, is not installed.</source>
        <translation>Das Spiel dieser Welt, „%1“, ist nicht installiert.</translation>
    </message>
    <message>
        <source>Luanti&apos;s program for players was not found. Install it, or name its folder with `mortise games add`.</source>
        <translation>Das Programm von Luanti zum Spielen wurde nicht gefunden. Installieren Sie es, oder nennen Sie seinen Ordner mit `mortise games add`.</translation>
    </message>
    <message>
        <source>This world is stored in a %1 database, which a copy of its folder would share. Playing it with mods missing would damage it.</source>
        <translation>Diese Welt liegt in einer %1-Datenbank, die eine Kopie ihres Ordners mitbenutzen würde. Sie mit fehlenden Mods zu spielen, würde sie beschädigen.</translation>
    </message>
    <message>
        <source>The game calls init when the mod starts.</source>
        <translation>Das Spiel ruft init auf, wenn der Mod startet.</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s)</source>
        <translation>
            <numerusform>%n Stelle</numerusform>
            <numerusform>%n Stellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more name(s)</source>
        <translation>
            <numerusform>und %n weiterer Name</numerusform>
            <numerusform>und %n weitere Namen</numerusform>
        </translation>
    </message>
    <message>
        <source>What was missing for %1 is there now. Turn that on with `mortise enable %2`.</source>
        <translation>Was für %1 fehlte, ist jetzt da. Schalten Sie das mit `mortise enable %2` ein.</translation>
    </message>
    <message>
        <source>What was missing for %1 will be there. Turn that on too?</source>
        <translation>Was für %1 fehlte, kommt hinzu. Das auch einschalten?</translation>
    </message>
    <message>
        <source>Let the game start</source>
        <translation>Das Spiel startfähig machen</translation>
    </message>
    <message>
        <source>Cannot load.</source>
        <translation>Kann nicht laden.</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>in Gebrauch</translation>
    </message>
    <message>
        <source>%1 is used instead</source>
        <translation>stattdessen wird %1 verwendet</translation>
    </message>
    <message>
        <source>Each change goes straight to the game, and can be undone. To install mods, drop their zip files on this window.</source>
        <translation>Jede Änderung geht direkt ins Spiel und lässt sich rückgängig machen. Zum Installieren ziehen Sie die zip-Dateien der Mods auf dieses Fenster.</translation>
    </message>
    <message>
        <source>Press Play to try each set. It is played on a copy, which is thrown away afterwards.</source>
        <translation>Drücken Sie „Spielen“, um jede Auswahl zu testen. Gespielt wird auf einer Kopie, die danach verworfen wird.</translation>
    </message>
    <message>
        <source>Turn Off %1</source>
        <translation>%1 ausschalten</translation>
    </message>
    <message>
        <source>Turn On</source>
        <translation>Einschalten</translation>
    </message>
    <message>
        <source>Turn Off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Needed by others</source>
        <translation>Von anderen benötigt</translation>
    </message>
    <message>
        <source>Keep It On</source>
        <translation>Eingeschaltet lassen</translation>
    </message>
    <message>
        <source>Turn on %1</source>
        <translation>%1 einschalten</translation>
    </message>
    <message>
        <source>Turn off %1</source>
        <translation>%1 ausschalten</translation>
    </message>
    <message numerus="yes">
        <source>Turn Off %n Mod(s)</source>
        <translation>
            <numerusform>%n Mod ausschalten</numerusform>
            <numerusform>%n Mods ausschalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Comes with the game</source>
        <translation>Gehört zum Spiel</translation>
    </message>
    <message>
        <source>From other folders</source>
        <translation>Aus anderen Ordnern</translation>
    </message>
    <message>
        <source>Needs %1.</source>
        <translation>Benötigt %1.</translation>
    </message>
    <message>
        <source>%1 of %2 on</source>
        <translation>%1 von %2 an</translation>
    </message>
    <message>
        <source>pack</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>cannot load</source>
        <translation>kann nicht laden</translation>
    </message>
    <message>
        <source>needed by others</source>
        <translation>von anderen benötigt</translation>
    </message>
    <message numerus="yes">
        <source>Writes %1, with %n file(s).</source>
        <translation>
            <numerusform>Schreibt %1 mit %n Datei.</numerusform>
            <numerusform>Schreibt %1 mit %n Dateien.</numerusform>
        </translation>
    </message>
    <message>
        <source>This replaces the file of that name, and cannot be undone.</source>
        <translation>Dies ersetzt die gleichnamige Datei und lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Packing</source>
        <translation>Wird gepackt</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>Where Should the Archive Go?</source>
        <translation>Wohin soll das Archiv?</translation>
    </message>
    <message>
        <source>Pac&amp;k for the Catalogue…</source>
        <translation>Für den &amp;Katalog packen…</translation>
    </message>
    <message>
        <source>Turning other mods on or off would not help.</source>
        <translation>Andere Mods ein- oder auszuschalten würde nicht helfen.</translation>
    </message>
    <message>
        <source>Also turn on what was waiting for this: %1</source>
        <translation>Auch einschalten, was hierauf gewartet hat: %1</translation>
    </message>
    <message>
        <source>Also turn off what nothing needs any longer: %1</source>
        <translation>Auch ausschalten, was nicht mehr gebraucht wird: %1</translation>
    </message>
    <message>
        <source>Fix It…</source>
        <translation>Beheben…</translation>
    </message>
    <message>
        <source>Turn Them Off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>The game would not start. %1</source>
        <translation>Das Spiel würde nicht starten. %1</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more reason(s).</source>
        <translation>
            <numerusform>Es gibt %n weiteren Grund.</numerusform>
            <numerusform>Es gibt %n weitere Gründe.</numerusform>
        </translation>
    </message>
    <message>
        <source>This changes %1. You can undo it.</source>
        <translation>Dies ändert %1. Das lässt sich rückgängig machen.</translation>
    </message>
    <message numerus="yes">
        <source>%n cannot load</source>
        <translation>
            <numerusform>%n kann nicht laden</numerusform>
            <numerusform>%n können nicht laden</numerusform>
        </translation>
    </message>
    <message>
        <source>Mods involved</source>
        <translation>Beteiligte Mods</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of %1</source>
        <translation>
            <numerusform>%n Datei von %1</numerusform>
            <numerusform>%n Dateien von %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Last good start</source>
        <translation>Letzter gelungener Start</translation>
    </message>
    <message>
        <source>Changed since</source>
        <translation>Seitdem geändert</translation>
    </message>
    <message>
        <source>Nothing that Mortise can see</source>
        <translation>Nichts, was Mortise erkennen kann</translation>
    </message>
    <message>
        <source>The game&apos;s log</source>
        <translation>Das Protokoll des Spiels</translation>
    </message>
    <message>
        <source>The game has run since then without a crash.</source>
        <translation>Seitdem lief das Spiel ohne Absturz.</translation>
    </message>
    <message>
        <source>Find a Faulty Mod…</source>
        <translation>Fehlerhaften Mod finden…</translation>
    </message>
    <message>
        <source>Reading the game&apos;s log</source>
        <translation>Das Protokoll des Spiels wird gelesen</translation>
    </message>
    <message>
        <source>No crash was found in the game&apos;s log.</source>
        <translation>Im Protokoll des Spiels wurde kein Absturz gefunden.</translation>
    </message>
    <message>
        <source>The game ended badly, and its log names no mod.</source>
        <translation>Das Spiel endete mit einem Fehler, und sein Protokoll nennt keinen Mod.</translation>
    </message>
    <message>
        <source>Pla&amp;y</source>
        <translation>S&amp;pielen</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>The game would not start</source>
        <translation>Das Spiel würde nicht starten</translation>
    </message>
    <message>
        <source>Try Anyway</source>
        <translation>Trotzdem versuchen</translation>
    </message>
    <message>
        <source>%1 did not start: %2</source>
        <translation>%1 ist nicht gestartet: %2</translation>
    </message>
    <message>
        <source>Mod &amp;Settings…</source>
        <translation>Mod-Ein&amp;stellungen…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>E&amp;xplain the Last Crash…</source>
        <translation>Letzten Abstur&amp;z erklären…</translation>
    </message>
    <message>
        <source>Back to the default: %1</source>
        <translation>Zurück zur Vorgabe: %1</translation>
    </message>
    <message>
        <source>Search all settings</source>
        <translation>Alle Einstellungen durchsuchen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Mod Settings</source>
        <translation>Mod-Einstellungen</translation>
    </message>
    <message>
        <source>Mods with settings</source>
        <translation>Mods mit Einstellungen</translation>
    </message>
    <message>
        <source>They are kept in %1, and count from the next start.</source>
        <translation>Sie stehen in %1 und gelten ab dem nächsten Start.</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Das Spiel</translation>
    </message>
    <message>
        <source>No setting matches.</source>
        <translation>Keine Einstellung passt.</translation>
    </message>
    <message numerus="yes">
        <source>Search to reach the other %n.</source>
        <translation>
            <numerusform>Suchen Sie, um %n weitere zu erreichen.</numerusform>
            <numerusform>Suchen Sie, um die übrigen %n zu erreichen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saving changes %n setting(s) in %1.</source>
        <translation>
            <numerusform>Speichern ändert %n Einstellung in %1.</numerusform>
            <numerusform>Speichern ändert %n Einstellungen in %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Correct %1 before you save.</source>
        <translation>Korrigieren Sie %1 vor dem Speichern.</translation>
    </message>
    <message>
        <source>Reading the settings</source>
        <translation>Die Einstellungen werden gelesen</translation>
    </message>
    <message>
        <source>None of the mods that are on has settings.</source>
        <translation>Keiner der eingeschalteten Mods hat Einstellungen.</translation>
    </message>
    <message>
        <source>Installs</source>
        <translation>Installiert</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>Aktualisiert</translation>
    </message>
    <message>
        <source>Removes</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Picks a mod for</source>
        <translation>Wählt einen Mod für</translation>
    </message>
    <message>
        <source>Uses another copy of</source>
        <translation>Verwendet eine andere Kopie von</translation>
    </message>
    <message>
        <source>Nothing to open yet. Play the game once.</source>
        <translation>Noch nichts zu öffnen. Spielen Sie das Spiel einmal.</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Played %1</source>
        <translation>Gespielt: %1</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>Ihre Spiele</translation>
    </message>
    <message>
        <source>Add a Game Folder…</source>
        <translation>Spielordner hinzufügen…</translation>
    </message>
    <message>
        <source>Where Is the Game?</source>
        <translation>Wo liegt das Spiel?</translation>
    </message>
    <message>
        <source>Looking for your games…</source>
        <translation>Ihre Spiele werden gesucht…</translation>
    </message>
    <message>
        <source>No game was found</source>
        <translation>Es wurde kein Spiel gefunden</translation>
    </message>
    <message>
        <source>If yours is not in a usual place, add the folder that it lies in.</source>
        <translation>Liegt Ihres an keinem üblichen Ort, fügen Sie seinen Ordner hinzu.</translation>
    </message>
    <message>
        <source>A folder of mods</source>
        <translation>Ein Ordner mit Mods</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be %2, not %3</source>
        <translation>„%1“ muss %2 sein, nicht %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; (%2) is missing</source>
        <translation>„%1“ (%2) fehlt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; (%2) is missing, or misspelt as &apos;%3&apos;</source>
        <translation>„%1“ (%2) fehlt oder ist als „%3“ verschrieben</translation>
    </message>
    <message>
        <source>The mod may rewrite this file before it runs it.</source>
        <translation>Der Mod schreibt diese Datei womöglich um, bevor er sie ausführt.</translation>
    </message>
    <message>
        <source>A Rhai import names a file that the game cannot find.</source>
        <translation>Ein Rhai-Import nennt eine Datei, die das Spiel nicht findet.</translation>
    </message>
    <message>
        <source>A Rhai callback uses an import or a constant of the top level, which it cannot see.</source>
        <translation>Ein Rhai-Callback nutzt einen Import oder eine Konstante der obersten Ebene, die er nicht sieht.</translation>
    </message>
    <message>
        <source>%1, in this call of %2.</source>
        <translation>%1, in diesem Aufruf von %2.</translation>
    </message>
    <message>
        <source>A call has too many or too few arguments, or one of the wrong type.</source>
        <translation>Ein Aufruf hat zu viele oder zu wenige Argumente, oder eines vom falschen Typ.</translation>
    </message>
    <message>
        <source>This is %1, which has no fields.</source>
        <translation>Dies ist %1 und hat keine Felder.</translation>
    </message>
    <message>
        <source>This is %1, which cannot be called.</source>
        <translation>Dies ist %1 und lässt sich nicht aufrufen.</translation>
    </message>
    <message>
        <source>This is %1, which &apos;..&apos; cannot join.</source>
        <translation>Dies ist %1 und lässt sich nicht mit „..“ verketten.</translation>
    </message>
    <message>
        <source>This is %1, which has no length.</source>
        <translation>Dies ist %1 und hat keine Länge.</translation>
    </message>
    <message>
        <source>This is %1, which has no items to go through.</source>
        <translation>Dies ist %1 und hat keine Elemente zum Durchlaufen.</translation>
    </message>
    <message>
        <source>This is %1, and not a number.</source>
        <translation>Dies ist %1 und keine Zahl.</translation>
    </message>
    <message>
        <source>A value from a contract or an event is used in a way that its type never allows.</source>
        <translation>Ein Wert aus einem Vertrag oder Ereignis wird so verwendet, wie sein Typ es nie erlaubt.</translation>
    </message>
    <message>
        <source>%1, so publishing &apos;%2&apos; fails.</source>
        <translation>%1, daher schlägt das Veröffentlichen von „%2“ fehl.</translation>
    </message>
    <message>
        <source>An event&apos;s payload is not of its contract&apos;s type.</source>
        <translation>Die Nutzdaten eines Ereignisses haben nicht den Typ aus seinem Vertrag.</translation>
    </message>
    <message>
        <source>%1, so this call of %2.%3 fails.</source>
        <translation>%1, daher schlägt dieser Aufruf von %2.%3 fehl.</translation>
    </message>
    <message>
        <source>A provider returns what its contract does not allow.</source>
        <translation>Ein Anbieter gibt zurück, was sein Vertrag nicht erlaubt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; works only in a system, so this call fails. Move it into a function that is given to &apos;loop:scheduleSystem&apos;.</source>
        <translation>„%1“ funktioniert nur in einem System, daher schlägt dieser Aufruf fehl. Verschieben Sie ihn in eine Funktion, die an „loop:scheduleSystem“ übergeben wird.</translation>
    </message>
    <message>
        <source>A hook is called where no system is stepping.</source>
        <translation>Ein Hook wird aufgerufen, wo kein System läuft.</translation>
    </message>
    <message>
        <source>No mod owns &apos;%1&apos;, so this handler is never called.</source>
        <translation>Keinem Mod gehört „%1“, daher wird dieser Handler nie aufgerufen.</translation>
    </message>
    <message>
        <source>A mod subscribes to a topic that nobody owns, and that is a near miss of a real one.</source>
        <translation>Ein Mod abonniert ein Thema, das niemandem gehört und ein echtes knapp verfehlt.</translation>
    </message>
    <message>
        <source>The runtime passes no &apos;self&apos;, so each parameter gets the value of the next. Write a dot in place of the colon.</source>
        <translation>Die Laufzeit übergibt kein „self“, daher erhält jeder Parameter den Wert des nächsten. Schreiben Sie einen Punkt statt des Doppelpunkts.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in another place than in %2.%3(%4). Arguments go by their order.</source>
        <translation>„%1“ steht an anderer Stelle als in %2.%3(%4). Argumente zählen nach ihrer Reihenfolge.</translation>
    </message>
    <message>
        <source>A provider&apos;s parameters are in another order than its contract&apos;s arguments.</source>
        <translation>Die Parameter eines Anbieters stehen in anderer Reihenfolge als die Argumente seines Vertrags.</translation>
    </message>
    <message>
        <source>This may be nil, as it is %1. Test it before you use it.</source>
        <translation>Dies kann nil sein, da es %1 ist. Prüfen Sie es vor der Verwendung.</translation>
    </message>
    <message>
        <source>This may be nil, as it is %1, but &apos;%2&apos; must not be. Test it first.</source>
        <translation>Dies kann nil sein, da es %1 ist, aber „%2“ darf es nicht sein. Prüfen Sie es zuerst.</translation>
    </message>
    <message>
        <source>A value that its contract allows to be nil is used with no test.</source>
        <translation>Ein Wert, der laut Vertrag nil sein darf, wird ungeprüft verwendet.</translation>
    </message>
    <message>
        <source>The contract of &apos;%1&apos; has no event &apos;%2&apos;, so subscribers cannot count on it.</source>
        <translation>Der Vertrag von „%1“ hat kein Ereignis „%2“, daher können sich Abonnenten nicht darauf verlassen.</translation>
    </message>
    <message>
        <source>A provider publishes an event that its contract lacks.</source>
        <translation>Ein Anbieter veröffentlicht ein Ereignis, das seinem Vertrag fehlt.</translation>
    </message>
    <message>
        <source>What &apos;%1&apos; publishes has no field &apos;%2&apos; here.</source>
        <translation>Was „%1“ veröffentlicht, hat hier kein Feld „%2“.</translation>
    </message>
    <message>
        <source>%1 has no field &apos;%2&apos;.</source>
        <translation>%1 hat kein Feld „%2“.</translation>
    </message>
    <message>
        <source>Code names a field that the value&apos;s type lacks.</source>
        <translation>Code nennt ein Feld, das dem Typ des Werts fehlt.</translation>
    </message>
    <message>
        <source>No mod has the scene &apos;%1&apos;, so this call fails.</source>
        <translation>Kein Mod hat die Szene „%1“, daher schlägt dieser Aufruf fehl.</translation>
    </message>
    <message>
        <source>Code plays a scene that no mod has.</source>
        <translation>Code spielt eine Szene, die kein Mod hat.</translation>
    </message>
    <message>
        <source>Inferred from what %1 publishes.</source>
        <translation>Abgeleitet aus dem, was %1 veröffentlicht.</translation>
    </message>
    <message>
        <source>The fault comes from the game, or from the mods that every trial needs: %1.</source>
        <translation>Der Fehler kommt vom Spiel oder von den Mods, die jeder Versuch braucht: %1.</translation>
    </message>
    <message>
        <source>The value of &apos;%1&apos; starts with a no-break space.</source>
        <translation>Der Wert von „%1“ beginnt mit einem geschützten Leerzeichen.</translation>
    </message>
    <message>
        <source>the archive has no such file</source>
        <translation>das Archiv enthält diese Datei nicht</translation>
    </message>
    <message>
        <source>The module &apos;%1&apos; is gone.</source>
        <translation>Das Modul „%1“ ist entfallen.</translation>
    </message>
    <message>
        <source>Saved worlds and schematics keep names that start with &apos;%1:&apos;, and the mod&apos;s storage stays under &apos;%1&apos;. Add core.register_alias(&quot;%1:NAME&quot;, &quot;%2:NAME&quot;) for each item, and carry over entities and metadata keys by hand. Enable &apos;%2&apos; in the other worlds that had &apos;%1&apos;.</source>
        <translation>Gespeicherte Welten und Schematics behalten Namen, die mit „%1:“ beginnen, und der Speicher des Mods bleibt unter „%1“. Fügen Sie für jeden Gegenstand core.register_alias(&quot;%1:NAME&quot;, &quot;%2:NAME&quot;) hinzu, und übertragen Sie Entitäten und Metadaten-Schlüssel von Hand. Aktivieren Sie „%2“ in den anderen Welten, die „%1“ hatten.</translation>
    </message>
    <message>
        <source>Luanti finds no &apos;gameid&apos; in world.mt.</source>
        <translation>Luanti findet in world.mt keine „gameid“.</translation>
    </message>
    <message>
        <source>Oxidizer runs callbacks without the top level&apos;s imports, so &apos;%1&apos; is not found here. Import it in this function.</source>
        <translation>Oxidizer führt Callbacks ohne die Importe der obersten Ebene aus, daher wird „%1“ hier nicht gefunden. Importieren Sie es in dieser Funktion.</translation>
    </message>
    <message>
        <source>Oxidizer runs callbacks without the top level, so &apos;%1&apos; is not found here. Return it from a function, or pass it in.</source>
        <translation>Oxidizer führt Callbacks ohne die oberste Ebene aus, daher wird „%1“ hier nicht gefunden. Geben Sie es aus einer Funktion zurück, oder übergeben Sie es.</translation>
    </message>
    <message>
        <source>The mod has no file for &apos;%1&apos;, so this import fails.</source>
        <translation>Der Mod hat keine Datei für „%1“, daher schlägt dieser Import fehl.</translation>
    </message>
    <message>
        <source>Oxidizer looks for &apos;%1&apos; from the game&apos;s working folder, and not from the mod&apos;s. Give its whole path, or list the file under &apos;scripts&apos; in mod.toml.</source>
        <translation>Oxidizer sucht „%1“ vom Arbeitsordner des Spiels aus, nicht von dem des Mods. Geben Sie den ganzen Pfad an, oder tragen Sie die Datei in mod.toml unter „scripts“ ein.</translation>
    </message>
    <message>
        <source>provides version %1</source>
        <translation>bietet Version %1 an</translation>
    </message>
    <message>
        <source>Turns on %1.</source>
        <translation>Schaltet %1 ein.</translation>
    </message>
    <message>
        <source>Turns off %1.</source>
        <translation>Schaltet %1 aus.</translation>
    </message>
    <message>
        <source>How many frames each run lasts; 60 by default. Without it, a game&apos;s mods are only loaded.</source>
        <translation>Wie viele Frames jeder Lauf dauert; standardmäßig 60. Ohne diese Angabe werden die Mods eines Spiels nur geladen.</translation>
    </message>
    <message>
        <source>Nothing is called &apos;%1&apos; once the mods have loaded.</source>
        <translation>Nach dem Laden der Mods heißt nichts „%1“.</translation>
    </message>
    <message>
        <source>Another name for &apos;%1&apos;.</source>
        <translation>Ein anderer Name für „%1“.</translation>
    </message>
    <message>
        <source>%1 is changed by %2. The last one counts.</source>
        <translation>%1 wird von %2 geändert. Die letzte Änderung gilt.</translation>
    </message>
    <message>
        <source>Load a game&apos;s mods, and show which made an item or prototype and which changed it.</source>
        <translation>Die Mods eines Spiels laden und zeigen, welcher einen Gegenstand oder Prototyp erstellt und welcher ihn geändert hat.</translation>
    </message>
    <message>
        <source>This is the list of %1.</source>
        <translation>Dies ist die Liste vom %1.</translation>
    </message>
    <message>
        <source>installed</source>
        <translation>installiert</translation>
    </message>
    <message>
        <source>game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>%1 has nothing like that for this game.</source>
        <translation>%1 hat für dieses Spiel nichts dergleichen.</translation>
    </message>
    <message numerus="yes">
        <source>%n more package(s) match. Add a word, or give --format json for all.</source>
        <translation>
            <numerusform>%n weiteres Paket passt. Ergänzen Sie ein Wort, oder geben Sie --format json für alle an.</numerusform>
            <numerusform>%n weitere Pakete passen. Ergänzen Sie ein Wort, oder geben Sie --format json für alle an.</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; was not installed from %2. `mortise install %1` replaces it with the package of that name.</source>
        <translation>„%1“ wurde nicht von %2 installiert. `mortise install %1` ersetzt ihn durch das Paket dieses Namens.</translation>
    </message>
    <message>
        <source>Everything from %1 is up to date.</source>
        <translation>Alles von %1 ist aktuell.</translation>
    </message>
    <message>
        <source>Find mods, packs and games in the game&apos;s catalogue.</source>
        <translation>Mods, Pakete und Spiele im Katalog des Spiels suchen.</translation>
    </message>
    <message>
        <source>Update what came from the game&apos;s catalogue, and warn of the calls that this breaks.</source>
        <translation>Aktualisieren, was aus dem Katalog des Spiels stammt, und vor Aufrufen warnen, die dadurch brechen.</translation>
    </message>
    <message>
        <source>--watch runs nothing, so it cannot go with --load.</source>
        <translation>--watch führt nichts aus und passt daher nicht zu --load.</translation>
    </message>
    <message>
        <source>--each needs --load.</source>
        <translation>--each benötigt --load.</translation>
    </message>
    <message>
        <source>Also load a game&apos;s mods as the game does, which runs their code.</source>
        <translation>Die Mods eines Spiels auch so laden wie das Spiel; dabei läuft ihr Code.</translation>
    </message>
    <message>
        <source>With --load: also load each mod with only what it requires.</source>
        <translation>Mit --load: jeden Mod auch nur mit dem laden, was er benötigt.</translation>
    </message>
    <message>
        <source>Find broken dependencies, calls and contracts. Only --load runs anything.</source>
        <translation>Fehlerhafte Abhängigkeiten, Aufrufe und Verträge finden. Nur --load führt etwas aus.</translation>
    </message>
    <message numerus="yes">
        <source>It has %1 of the %n function(s) that your mods call.</source>
        <translation>
            <numerusform>Es hat %1 von %n Funktion, die Ihre Mods aufrufen.</numerusform>
            <numerusform>Es hat %1 der %n Funktionen, die Ihre Mods aufrufen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It lacks %1, called by %2.</source>
        <translation>Ihm fehlt %1, aufgerufen von %2.</translation>
    </message>
    <message>
        <source>It also brings %1.</source>
        <translation>Es bringt auch %1 mit.</translation>
    </message>
    <message>
        <source>Several packages have the mod &apos;%1&apos;</source>
        <translation>Mehrere Pakete enthalten den Mod „%1“</translation>
    </message>
    <message>
        <source>Fetch them all, and compare them by the functions that your mods call?</source>
        <translation>Alle holen und nach den Funktionen vergleichen, die Ihre Mods aufrufen?</translation>
    </message>
    <message>
        <source>The first is taken. `--pick %1=PACKAGE` takes another, and `--compare` compares them.</source>
        <translation>Das erste wird genommen. `--pick %1=PACKAGE` nimmt ein anderes, und `--compare` vergleicht sie.</translation>
    </message>
    <message>
        <source>Type a number to choose one, or only Enter for the first:</source>
        <translation>Geben Sie eine Nummer ein, oder nur Enter für das erste:</translation>
    </message>
    <message>
        <source>Use the catalogue at this address, in place of the game&apos;s own.</source>
        <translation>Den Katalog unter dieser Adresse statt den des Spiels verwenden.</translation>
    </message>
    <message>
        <source>Take a needed mod from this package.</source>
        <translation>Einen benötigten Mod aus diesem Paket nehmen.</translation>
    </message>
    <message>
        <source>Fetch rival packages, and compare them by the functions that your mods call.</source>
        <translation>Konkurrierende Pakete holen und nach den Funktionen vergleichen, die Ihre Mods aufrufen.</translation>
    </message>
    <message>
        <source>--catalogue needs an address.</source>
        <translation>--catalogue benötigt eine Adresse.</translation>
    </message>
    <message>
        <source>--pick takes MOD=PACKAGE, not &apos;%1&apos;.</source>
        <translation>--pick erwartet MOD=PACKAGE, nicht „%1“.</translation>
    </message>
    <message>
        <source>Install mods, packs or games from the catalogue with all that they need, or from archives or folders.</source>
        <translation>Mods, Pakete oder Spiele mit allem Nötigen aus dem Katalog installieren, oder aus Archiven oder Ordnern.</translation>
    </message>
    <message>
        <source>Loaded %1, which made %2.</source>
        <translation>%1 geladen; entstanden sind %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) of content</source>
        <translation>
            <numerusform>%n Inhalt</numerusform>
            <numerusform>%n Inhalte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Also loaded %n mod(s) with only what each requires.</source>
        <translation>
            <numerusform>Außerdem wurde %n Mod nur mit dem geladen, was er benötigt.</numerusform>
            <numerusform>Außerdem wurden %n Mods nur mit dem geladen, was sie jeweils benötigen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look for %1 in the game&apos;s catalogue?</source>
        <translation>Im Katalog des Spiels nach %1 suchen?</translation>
    </message>
    <message>
        <source>`mortise fix --fetch` looks for %1 in the game&apos;s catalogue.</source>
        <translation>`mortise fix --fetch` sucht im Katalog des Spiels nach %1.</translation>
    </message>
    <message>
        <source>Change the profile so that the mods you chose can load, and offer to fetch what is missing.</source>
        <translation>Das Profil so ändern, dass die gewählten Mods laden können, und anbieten, Fehlendes zu holen.</translation>
    </message>
    <message>
        <source>Fetch what is missing, without asking. So does --catalogue.</source>
        <translation>Fehlendes ohne Nachfrage holen. --catalogue tut das auch.</translation>
    </message>
    <message>
        <source>--no-fetch imports the profile without its packages.</source>
        <translation>--no-fetch importiert das Profil ohne seine Pakete.</translation>
    </message>
    <message>
        <source>Import a profile without fetching its packages.</source>
        <translation>Ein Profil importieren, ohne seine Pakete zu holen.</translation>
    </message>
    <message>
        <source>--replay takes no PATH, since the log holds the files.</source>
        <translation>--replay nimmt keinen PATH, da das Protokoll die Dateien enthält.</translation>
    </message>
    <message>
        <source>--%1 cannot be used with --replay, which repeats the run as it was.</source>
        <translation>--%1 passt nicht zu --replay, das den Lauf unverändert wiederholt.</translation>
    </message>
    <message>
        <source>Write a log that also holds the files and commands, so that it can be replayed.</source>
        <translation>Ein Protokoll schreiben, das auch die Dateien und Befehle enthält, sodass es sich wiederholen lässt.</translation>
    </message>
    <message>
        <source>Repeat the run of such a log, from that file alone.</source>
        <translation>Den Lauf eines solchen Protokolls allein aus dieser Datei wiederholen.</translation>
    </message>
    <message>
        <source>Run this one test in place of frames, and show its records.</source>
        <translation>Statt Frames diesen einen Test ausführen und seine Einträge zeigen.</translation>
    </message>
    <message>
        <source>With --test, the mod that the test is for.</source>
        <translation>Mit --test der Mod, zu dem der Test gehört.</translation>
    </message>
    <message>
        <source>With --stdin, also obey the debugger&apos;s commands.</source>
        <translation>Mit --stdin auch die Befehle des Debuggers befolgen.</translation>
    </message>
    <message>
        <source>--debug needs --stdin. An editor debugs through &apos;mortise debug&apos;.</source>
        <translation>--debug benötigt --stdin. Ein Editor debuggt über „mortise debug“.</translation>
    </message>
    <message>
        <source>--mod needs --test.</source>
        <translation>--mod benötigt --test.</translation>
    </message>
    <message>
        <source>These mods run as their game does, so they cannot be recorded, debugged or shuffled.</source>
        <translation>Diese Mods laufen wie in ihrem Spiel und lassen sich daher nicht aufzeichnen, debuggen oder mischen.</translation>
    </message>
    <message>
        <source>The load order was that of --shuffle %1.</source>
        <translation>Die Ladereihenfolge war die von --shuffle %1.</translation>
    </message>
    <message>
        <source>Load the mods in another order that their dependencies allow, picked by N.</source>
        <translation>Die Mods in einer anderen Reihenfolge laden, die ihre Abhängigkeiten erlauben; N wählt sie aus.</translation>
    </message>
    <message>
        <source>Run only the test of this name, or else those whose names contain it.</source>
        <translation>Nur den Test dieses Namens ausführen, sonst die, deren Name ihn enthält.</translation>
    </message>
    <message>
        <source>Search the catalogue</source>
        <translation>Im Katalog suchen</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Untick All</source>
        <translation>Alle abwählen</translation>
    </message>
    <message>
        <source>Install Them…</source>
        <translation>Installieren…</translation>
    </message>
    <message>
        <source>Which packages to show</source>
        <translation>Welche Pakete gezeigt werden</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installiert</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>%1 This is the list of %2.</source>
        <translation>%1 Dies ist die Liste vom %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln on %1</source>
        <translation>
            <numerusform>%Ln auf %1</numerusform>
            <numerusform>%Ln auf %1</numerusform>
        </translation>
    </message>
    <message>
        <source>No package matches</source>
        <translation>Kein Paket passt</translation>
    </message>
    <message>
        <source>Only those that suit this game are listed.</source>
        <translation>Es erscheinen nur die, die zu diesem Spiel passen.</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>%1 wird gefragt…</translation>
    </message>
    <message>
        <source>The catalogue cannot be read</source>
        <translation>Der Katalog lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>Ticked: %1.</source>
        <translation>Angehakt: %1.</translation>
    </message>
    <message>
        <source>&amp;Get Mods</source>
        <translation>Mods &amp;holen</translation>
    </message>
    <message>
        <source>Chec&amp;k for Updates</source>
        <translation>Nach Updates su&amp;chen</translation>
    </message>
    <message>
        <source>&amp;Update All…</source>
        <translation>Alle a&amp;ktualisieren…</translation>
    </message>
    <message>
        <source>Get Mods</source>
        <translation>Mods holen</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Downloads</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Schlagwörter</translation>
    </message>
    <message>
        <source>Its page</source>
        <translation>Seine Seite</translation>
    </message>
    <message>
        <source>On the web</source>
        <translation>Im Web</translation>
    </message>
    <message>
        <source>About the package</source>
        <translation>Über das Paket</translation>
    </message>
    <message>
        <source>The text goes on, on the package&apos;s page.</source>
        <translation>Der Text geht auf der Seite des Pakets weiter.</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Picture %1 of %2</source>
        <translation>Bild %1 von %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>game by %1</source>
        <translation>Spiel von %1</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>you have a mod of this name</source>
        <translation>Sie haben einen Mod dieses Namens</translation>
    </message>
    <message>
        <source>During a run you can evaluate Lua and try things out here.</source>
        <translation>Während eines Laufs können Sie hier Lua auswerten und etwas ausprobieren.</translation>
    </message>
    <message>
        <source>Made → changed by</source>
        <translation>Erstellt → geändert von</translation>
    </message>
    <message>
        <source>Search by name or mod</source>
        <translation>Nach Name oder Mod suchen</translation>
    </message>
    <message>
        <source>Content list</source>
        <translation>Liste der Inhalte</translation>
    </message>
    <message>
        <source>&amp;Load the Mods</source>
        <translation>Mods la&amp;den</translation>
    </message>
    <message>
        <source>Load Each Mod with Only What It Requires</source>
        <translation>Jeden Mod nur mit dem laden, was er benötigt</translation>
    </message>
    <message>
        <source>Load Again</source>
        <translation>Erneut laden</translation>
    </message>
    <message>
        <source>Show only the content in which two mods change the same field</source>
        <translation>Nur Inhalte zeigen, in denen zwei Mods dasselbe Feld ändern</translation>
    </message>
    <message>
        <source>Loading the mods</source>
        <translation>Die Mods werden geladen</translation>
    </message>
    <message numerus="yes">
        <source>Loaded %n mod(s).</source>
        <translation>
            <numerusform>%n Mod geladen.</numerusform>
            <numerusform>%n Mods geladen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mod(s) cannot start with only what they require.</source>
        <translation>
            <numerusform>%n Mod startet nicht allein mit dem, was er benötigt.</numerusform>
            <numerusform>%n Mods starten nicht allein mit dem, was sie benötigen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game would not start with these mods.</source>
        <translation>Das Spiel würde mit diesen Mods nicht starten.</translation>
    </message>
    <message>
        <source>Show Problems</source>
        <translation>Probleme zeigen</translation>
    </message>
    <message>
        <source>The mods or settings have changed since this was loaded.</source>
        <translation>Die Mods oder Einstellungen haben sich seit diesem Laden geändert.</translation>
    </message>
    <message>
        <source>The last load did not track who changed what.</source>
        <translation>Beim letzten Laden wurde nicht verfolgt, wer was ändert.</translation>
    </message>
    <message numerus="yes">
        <source>%n overlap(s)</source>
        <translation>
            <numerusform>%n Überschneidung</numerusform>
            <numerusform>%n Überschneidungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln shown</source>
        <translation>
            <numerusform>%Ln gezeigt</numerusform>
            <numerusform>%Ln gezeigt</numerusform>
        </translation>
    </message>
    <message>
        <source>See what the mods put into the game</source>
        <translation>Sehen, was die Mods ins Spiel bringen</translation>
    </message>
    <message>
        <source>Loading runs the mods&apos; code as the game does at its start. Your worlds are not touched.</source>
        <translation>Beim Laden läuft der Code der Mods wie beim Start des Spiels. Ihre Welten bleiben unberührt.</translation>
    </message>
    <message>
        <source>Who changed what</source>
        <translation>Wer was geändert hat</translation>
    </message>
    <message>
        <source>Select a row to see its history.</source>
        <translation>Wählen Sie eine Zeile, um ihren Verlauf zu sehen.</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalte</translation>
    </message>
    <message>
        <source>Another name for</source>
        <translation>Anderer Name für</translation>
    </message>
    <message>
        <source>Changed by several mods</source>
        <translation>Von mehreren Mods geändert</translation>
    </message>
    <message>
        <source>The last one counts</source>
        <translation>Die letzte Änderung gilt</translation>
    </message>
    <message>
        <source>Made by %1</source>
        <translation>Erstellt von %1</translation>
    </message>
    <message>
        <source>Changed by %1</source>
        <translation>Geändert von %1</translation>
    </message>
    <message>
        <source>Removed by %1</source>
        <translation>Entfernt von %1</translation>
    </message>
    <message>
        <source>Each change goes straight to the game, and can be undone. Find more under Get Mods, or drop zip files on this window.</source>
        <translation>Jede Änderung geht direkt ins Spiel und lässt sich zurücknehmen. Mehr finden Sie unter „Mods holen“, oder ziehen Sie Zip-Dateien auf dieses Fenster.</translation>
    </message>
    <message>
        <source>Get it</source>
        <translation>Holen</translation>
    </message>
    <message>
        <source>Reading the mods…</source>
        <translation>Die Mods werden gelesen…</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Asking the catalogue</source>
        <translation>Der Katalog wird gefragt</translation>
    </message>
    <message>
        <source>Compare the packages that hold %1</source>
        <translation>Die Pakete vergleichen, die %1 enthalten</translation>
    </message>
    <message>
        <source>Several packages hold “%1”. This plan takes %2.</source>
        <translation>Mehrere Pakete enthalten „%1“. Dieser Plan nimmt %2.</translation>
    </message>
    <message>
        <source>All that came from the catalogue is up to date.</source>
        <translation>Alles, was aus dem Katalog stammt, ist aktuell.</translation>
    </message>
    <message>
        <source>Get %1</source>
        <translation>%1 holen</translation>
    </message>
    <message>
        <source>Update all mods</source>
        <translation>Alle Mods aktualisieren</translation>
    </message>
    <message>
        <source>Check for updates</source>
        <translation>Nach Updates suchen</translation>
    </message>
    <message>
        <source>Get the mods of %1</source>
        <translation>Die Mods von %1 holen</translation>
    </message>
    <message>
        <source>Import Without Them</source>
        <translation>Ohne sie importieren</translation>
    </message>
    <message>
        <source>Update All…</source>
        <translation>Alle aktualisieren…</translation>
    </message>
    <message>
        <source>Take %1 out of the profile</source>
        <translation>%1 aus dem Profil nehmen</translation>
    </message>
    <message>
        <source>Newer releases are out for %1.</source>
        <translation>Es gibt neuere Versionen von %1.</translation>
    </message>
    <message>
        <source>Forget It</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>The profile names it, but it is not installed.</source>
        <translation>Das Profil nennt ihn, aber er ist nicht installiert.</translation>
    </message>
    <message>
        <source>Needed by %1.</source>
        <translation>Benötigt von %1.</translation>
    </message>
    <message>
        <source>Get It</source>
        <translation>Holen</translation>
    </message>
    <message>
        <source>Get It…</source>
        <translation>Holen…</translation>
    </message>
    <message>
        <source>Update…</source>
        <translation>Aktualisieren…</translation>
    </message>
    <message>
        <source>Get %1…</source>
        <translation>%1 holen…</translation>
    </message>
    <message>
        <source>Get What Is Missing…</source>
        <translation>Fehlendes holen…</translation>
    </message>
    <message>
        <source>It starts</source>
        <translation>Es startet</translation>
    </message>
    <message numerus="yes">
        <source>All %n mod(s) loaded without an error.</source>
        <translation>
            <numerusform>%n Mod wurde ohne Fehler geladen.</numerusform>
            <numerusform>Alle %n Mods wurden ohne Fehler geladen.</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; stops the game</source>
        <translation>„%1“ hält das Spiel an</translation>
    </message>
    <message>
        <source>%1 together stop the game</source>
        <translation>%1 halten zusammen das Spiel an</translation>
    </message>
    <message>
        <source>If you write mods, you can mend it yourself.</source>
        <translation>Wenn Sie Mods schreiben, können Sie das selbst beheben.</translation>
    </message>
    <message>
        <source>Show the Line</source>
        <translation>Zeile zeigen</translation>
    </message>
    <message>
        <source>It also stops with all of your mods turned off. Update the game, or install it again.</source>
        <translation>Es hält auch an, wenn alle Ihre Mods aus sind. Aktualisieren Sie das Spiel, oder installieren Sie es neu.</translation>
    </message>
    <message>
        <source>Turn off %1 and test again, or look for a newer version of it.</source>
        <translation>Schalten Sie %1 aus und testen Sie erneut, oder suchen Sie nach einer neueren Version.</translation>
    </message>
    <message>
        <source>Testing this setup</source>
        <translation>Diese Auswahl wird getestet</translation>
    </message>
    <message>
        <source>&amp;Test This Setup</source>
        <translation>Diese Auswahl &amp;testen</translation>
    </message>
    <message>
        <source>Test This Setup</source>
        <translation>Auswahl testen</translation>
    </message>
    <message>
        <source>Load the enabled mods as the game does, without touching your world</source>
        <translation>Die aktivierten Mods wie das Spiel laden, ohne Ihre Welt zu berühren</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Test läuft…</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>Be&amp;itreten</translation>
    </message>
    <message>
        <source>Open the game on the running mods</source>
        <translation>Das Spiel mit den laufenden Mods öffnen</translation>
    </message>
    <message>
        <source>Ended · frame %1</source>
        <translation>Beendet · Frame %1</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; ended the game: %2</source>
        <translation>„%1“ hat das Spiel beendet: %2</translation>
    </message>
    <message>
        <source>Topic in %1</source>
        <translation>Thema in %1</translation>
    </message>
    <message>
        <source>Type in %1</source>
        <translation>Typ in %1</translation>
    </message>
    <message>
        <source>Enlarge the Page</source>
        <translation>Seite vergrößern</translation>
    </message>
    <message>
        <source>%1 belongs to no game that has a catalogue of mods. Open a world or a game&apos;s mods folder; `mortise games` lists them.</source>
        <translation>%1 gehört zu keinem Spiel mit einem Mod-Katalog. Öffnen Sie eine Welt oder den Mod-Ordner eines Spiels; `mortise games` listet sie auf.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not the address of a catalogue. One starts with https:// or http://.</source>
        <translation>„%1“ ist keine Adresse eines Katalogs. Eine solche beginnt mit https:// oder http://.</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>ein Bild</translation>
    </message>
    <message>
        <source>The connection broke off after %1.</source>
        <translation>Die Verbindung ist nach %1 abgebrochen.</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2. Check your network connection.</source>
        <translation>%1 ist nicht erreichbar: %2. Prüfen Sie Ihre Netzwerkverbindung.</translation>
    </message>
    <message>
        <source>A web page came instead, as it does when a network or a server wants a login.</source>
        <translation>Stattdessen kam eine Webseite, wie wenn ein Netzwerk oder Server eine Anmeldung verlangt.</translation>
    </message>
    <message>
        <source>It is larger than the %1 that it may have.</source>
        <translation>Es ist größer als die erlaubten %1.</translation>
    </message>
    <message numerus="yes">
        <source>The server is too slow: next to nothing came for %n second(s).</source>
        <translation>
            <numerusform>Der Server ist zu langsam: %n Sekunde lang kam fast nichts.</numerusform>
            <numerusform>Der Server ist zu langsam: %n Sekunden lang kam fast nichts.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot get %1 from %2. %3</source>
        <translation>Von %2 lässt sich Folgendes nicht holen: %1. %3</translation>
    </message>
    <message>
        <source>The answer of %1 is not what this catalogue should send.</source>
        <translation>Die Antwort von %1 ist nicht das, was dieser Katalog senden sollte.</translation>
    </message>
    <message>
        <source>The server refuses it without a valid login.</source>
        <translation>Der Server verweigert es ohne gültige Anmeldung.</translation>
    </message>
    <message>
        <source>The download was cancelled.</source>
        <translation>Der Download wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Your login is sent only to an address that starts with https.</source>
        <translation>Ihre Anmeldedaten gehen nur an eine Adresse, die mit https beginnt.</translation>
    </message>
    <message>
        <source>The server points to an address that is not safe to follow.</source>
        <translation>Der Server verweist auf eine Adresse, der zu folgen nicht sicher ist.</translation>
    </message>
    <message>
        <source>The server points to another host, which would get to see your login.</source>
        <translation>Der Server verweist auf einen anderen Host, der Ihre Anmeldedaten zu sehen bekäme.</translation>
    </message>
    <message>
        <source>The server redirects without end.</source>
        <translation>Der Server leitet endlos weiter.</translation>
    </message>
    <message>
        <source>The server answers with the status %1.</source>
        <translation>Der Server antwortet mit dem Status %1.</translation>
    </message>
    <message>
        <source>The server has too many requests (status %1). Try again later.</source>
        <translation>Der Server hat zu viele Anfragen (Status %1). Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>The server has a fault (status %1). Try again later.</source>
        <translation>Der Server hat eine Störung (Status %1). Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>it has %1 bytes, and should have %2</source>
        <translation>er hat %1 Bytes statt %2</translation>
    </message>
    <message>
        <source>its SHA-1 hash is not the checksum that the catalogue states</source>
        <translation>sein SHA-1-Hash ist nicht die Prüfsumme, die der Katalog nennt</translation>
    </message>
    <message>
        <source>The download of %1 is damaged: %2.</source>
        <translation>Der Download von %1 ist beschädigt: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Downloading %n package(s)</source>
        <translation>
            <numerusform>%n Paket wird heruntergeladen</numerusform>
            <numerusform>%n Pakete werden heruntergeladen</numerusform>
        </translation>
    </message>
    <message>
        <source>By %1.</source>
        <translation>Von %1.</translation>
    </message>
    <message>
        <source>Release %1.</source>
        <translation>Version %1.</translation>
    </message>
    <message>
        <source>What is new: %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>No package of %1 can be called &apos;%2&apos;.</source>
        <translation>Kein Paket von %1 kann „%2“ heißen.</translation>
    </message>
    <message>
        <source>Asking %1</source>
        <translation>%1 wird gefragt</translation>
    </message>
    <message>
        <source>%1 lists %2, but has no file for it.</source>
        <translation>%1 führt %2, hat aber keine Datei dafür.</translation>
    </message>
    <message>
        <source>Checking the calls of other mods</source>
        <translation>Die Aufrufe anderer Mods werden geprüft</translation>
    </message>
    <message>
        <source>%1 does not have its release %2.</source>
        <translation>%1 hat die Version %2 nicht.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in use.</source>
        <translation>„%1“ wird verwendet.</translation>
    </message>
    <message>
        <source>The installed %1 cannot load in this game.</source>
        <translation>Das installierte %1 kann in diesem Spiel nicht laden.</translation>
    </message>
    <message>
        <source>Only one version of &apos;%1&apos; can be in use.</source>
        <translation>Von „%1“ kann nur eine Version verwendet werden.</translation>
    </message>
    <message>
        <source>%1 requires &apos;%2&apos;.</source>
        <translation>%1 benötigt „%2“.</translation>
    </message>
    <message>
        <source>%1 has no package of that for this game.</source>
        <translation>%1 hat für dieses Spiel kein Paket damit.</translation>
    </message>
    <message>
        <source>Version %1 is installed, and none that fits can be had.</source>
        <translation>Version %1 ist installiert, und eine passende ist nicht zu haben.</translation>
    </message>
    <message>
        <source>%1 cannot load beside &apos;%2&apos;.</source>
        <translation>%1 kann nicht neben „%2“ laden.</translation>
    </message>
    <message>
        <source>%1 takes &apos;%2&apos; only as &apos;%3&apos;.</source>
        <translation>%1 nimmt „%2“ nur als „%3“.</translation>
    </message>
    <message>
        <source>The other releases of &apos;%1&apos; do not fit either.</source>
        <translation>Auch die anderen Versionen von „%1“ passen nicht.</translation>
    </message>
    <message>
        <source>It would not bring &apos;%1&apos;.</source>
        <translation>Es würde „%1“ nicht mitbringen.</translation>
    </message>
    <message>
        <source>It cannot be fetched.</source>
        <translation>Es lässt sich nicht holen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no release for this version of the game.</source>
        <translation>„%1“ hat keine Version für diese Version des Spiels.</translation>
    </message>
    <message>
        <source>Its newest release does not fit.</source>
        <translation>Die neueste Version passt nicht.</translation>
    </message>
    <message>
        <source>The plan would take more than %1 packages.</source>
        <translation>Der Plan bräuchte mehr als %1 Pakete.</translation>
    </message>
    <message>
        <source>The mod never runs this file.</source>
        <translation>Der Mod führt diese Datei nie aus.</translation>
    </message>
    <message>
        <source>A mod stops the game while it loads.</source>
        <translation>Ein Mod hält das Spiel beim Laden an.</translation>
    </message>
    <message>
        <source>An item, a recipe or the like is named, and does not exist.</source>
        <translation>Ein Gegenstand, ein Rezept oder Ähnliches wird genannt und existiert nicht.</translation>
    </message>
    <message>
        <source>With only what it requires, &apos;%1&apos; stops the game from loading.</source>
        <translation>Nur mit dem, was er benötigt, verhindert „%1“ das Laden des Spiels.</translation>
    </message>
    <message>
        <source>The same goes for %1.</source>
        <translation>Dasselbe gilt für %1.</translation>
    </message>
    <message>
        <source>That is so when &apos;%1&apos; loads with only what it requires.</source>
        <translation>Das ist so, wenn „%1“ nur mit dem lädt, was er benötigt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; removes it.</source>
        <translation>„%1“ entfernt es.</translation>
    </message>
    <message>
        <source>It comes from &apos;%1&apos;, which &apos;%2&apos; does not require.</source>
        <translation>Es stammt von „%1“, den „%2“ nicht als benötigt angibt.</translation>
    </message>
    <message>
        <source>This makes %1 global, for any other code to read and overwrite. Add &apos;local&apos;.</source>
        <translation>Das macht %1 global, sodass jeder andere Code es lesen und überschreiben kann. Ergänzen Sie „local“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds no mods of a game that Mortise can load.</source>
        <translation>„%1“ enthält keine Mods eines Spiels, das Mortise laden kann.</translation>
    </message>
    <message>
        <source>The game stops while it loads its mods.</source>
        <translation>Das Spiel hält beim Laden seiner Mods an.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; stops the game from loading.</source>
        <translation>„%1“ verhindert das Laden des Spiels.</translation>
    </message>
    <message>
        <source>made</source>
        <translation>erstellt</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>Made by %1.</source>
        <translation>Erstellt von %1.</translation>
    </message>
    <message>
        <source>Changed by %1.</source>
        <translation>Geändert von %1.</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>There is no %1 &apos;%2&apos;.</source>
        <translation>%1 „%2“ gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no %1 &apos;%2&apos;, which the %3 &apos;%4&apos; names.</source>
        <translation>%1 „%2“ gibt es nicht, wird aber von %3 „%4“ genannt.</translation>
    </message>
    <message>
        <source>What the load showed cannot be kept in %1: %2.</source>
        <translation>Das Ergebnis des Ladens lässt sich nicht in %1 speichern: %2.</translation>
    </message>
    <message>
        <source>The archive of %1 does not hold one mod, pack or game.</source>
        <translation>Das Archiv von %1 enthält nicht genau einen Mod, ein Paket oder ein Spiel.</translation>
    </message>
    <message>
        <source>These worlds use it, and get this version too: %1.</source>
        <translation>Diese Welten nutzen ihn und erhalten diese Version ebenfalls: %1.</translation>
    </message>
    <message>
        <source>It replaces %1, which was not installed from %2.</source>
        <translation>Es ersetzt %1, das nicht von %2 installiert wurde.</translation>
    </message>
    <message>
        <source>Cannot open a port on this computer: %1.</source>
        <translation>Auf diesem Computer lässt sich kein Port öffnen: %1.</translation>
    </message>
    <message>
        <source>Cannot write %1: Windows does not allow this name.</source>
        <translation>%1 lässt sich nicht schreiben: Windows erlaubt diesen Namen nicht.</translation>
    </message>
    <message>
        <source>If a program has it open, close that and try again.</source>
        <translation>Falls ein Programm die Datei geöffnet hat, schließen Sie es und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>There is no such frame.</source>
        <translation>Diese Aufrufebene gibt es nicht.</translation>
    </message>
    <message>
        <source>The variables of this frame cannot be seen.</source>
        <translation>Die Variablen dieser Aufrufebene sind nicht sichtbar.</translation>
    </message>
    <message>
        <source>There is no test &apos;%1&apos;.</source>
        <translation>Es gibt keinen Test „%1“.</translation>
    </message>
    <message>
        <source>The replay ends without it.</source>
        <translation>Die Wiederholung endet ohne ihn.</translation>
    </message>
    <message>
        <source>The replay did not come to the place where the debugger changed the run.</source>
        <translation>Die Wiederholung hat die Stelle nicht erreicht, an der der Debugger den Lauf geändert hat.</translation>
    </message>
    <message>
        <source>The run is a test, which has ended.</source>
        <translation>Der Lauf ist ein Test, der beendet ist.</translation>
    </message>
    <message>
        <source>The replay departs from its log at record %1, in frame %2. %3</source>
        <translation>Die Wiederholung weicht bei Eintrag %1 in Frame %2 von ihrem Protokoll ab. %3</translation>
    </message>
    <message>
        <source>The run was changed at a moment before this command.</source>
        <translation>Der Lauf wurde zu einem Zeitpunkt vor diesem Befehl geändert.</translation>
    </message>
    <message>
        <source>It gives this instead: %1</source>
        <translation>Stattdessen ergibt sie: %1</translation>
    </message>
    <message>
        <source>The debugger changed the run while it was paused inside a long callback, at a moment that cannot be found again.</source>
        <translation>Der Debugger hat den Lauf geändert, während er in einem langen Callback pausierte; dieser Zeitpunkt lässt sich nicht wiederfinden.</translation>
    </message>
    <message>
        <source>The log does not hold &apos;%1&apos;.</source>
        <translation>Das Protokoll enthält „%1“ nicht.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds only records, so it cannot be replayed. &apos;run --record&apos; writes a log that can.</source>
        <translation>„%1“ enthält nur Einträge und lässt sich daher nicht wiederholen. „run --record“ schreibt ein Protokoll, mit dem das geht.</translation>
    </message>
    <message>
        <source>A breakpoint needs a &apos;file&apos;, and a &apos;line&apos; from 1.</source>
        <translation>Ein Haltepunkt benötigt „file“ und „line“ ab 1.</translation>
    </message>
    <message>
        <source>A bus breakpoint is &apos;on&apos; a publish, a deliver or a call.</source>
        <translation>Bei einem Bus-Haltepunkt ist „on“ publish, deliver oder call.</translation>
    </message>
    <message>
        <source>No code that can run is on this line or after it.</source>
        <translation>In dieser Zeile und danach steht kein ausführbarer Code.</translation>
    </message>
    <message>
        <source>The breakpoint&apos;s condition failed: %1</source>
        <translation>Die Bedingung des Haltepunkts ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>&apos;record&apos; must be a whole number from 1 to %1.</source>
        <translation>„record“ muss eine ganze Zahl von 1 bis %1 sein.</translation>
    </message>
    <message>
        <source>This works only in a frame of a run that has stopped at a line.</source>
        <translation>Das geht nur in einer Aufrufebene eines Laufs, der an einer Zeile angehalten hat.</translation>
    </message>
    <message>
        <source>There is no such &apos;ref&apos;. Each lasts only until the run goes on.</source>
        <translation>Diese „ref“ gibt es nicht. Jede gilt nur, bis der Lauf weitergeht.</translation>
    </message>
    <message>
        <source>This game cannot be opened on a run.</source>
        <translation>Dieses Spiel lässt sich nicht mit einem Lauf verbinden.</translation>
    </message>
    <message>
        <source>The game has ended. Save a file of a mod, or restart the run.</source>
        <translation>Das Spiel ist beendet. Speichern Sie eine Datei eines Mods, oder starten Sie den Lauf neu.</translation>
    </message>
    <message>
        <source>The mod &apos;%1&apos; is not in this run.</source>
        <translation>Der Mod „%1“ gehört nicht zu diesem Lauf.</translation>
    </message>
    <message>
        <source>This would change the run, or run a mod&apos;s code. Only the console may do that.</source>
        <translation>Das würde den Lauf ändern oder Code eines Mods ausführen. Das darf nur die Konsole.</translation>
    </message>
    <message>
        <source>The expression reads too many tables. The console can work it out.</source>
        <translation>Der Ausdruck liest zu viele Tabellen. Die Konsole kann ihn auswerten.</translation>
    </message>
    <message>
        <source>The expression takes too long.</source>
        <translation>Der Ausdruck braucht zu lange.</translation>
    </message>
    <message>
        <source>(top level)</source>
        <translation>(oberste Ebene)</translation>
    </message>
    <message>
        <source>(function at line %1)</source>
        <translation>(Funktion in Zeile %1)</translation>
    </message>
    <message>
        <source>There is no variable &apos;%1&apos; here.</source>
        <translation>Hier gibt es keine Variable „%1“.</translation>
    </message>
    <message>
        <source>(The load order was that of --shuffle %1.)</source>
        <translation>(Die Ladereihenfolge war die von --shuffle %1.)</translation>
    </message>
    <message>
        <source>the list of packages</source>
        <translation>die Liste der Pakete</translation>
    </message>
    <message>
        <source>The mod portal has no mod &apos;%1&apos;.</source>
        <translation>Das Mod-Portal hat keinen Mod „%1“.</translation>
    </message>
    <message>
        <source>Log in inside Factorio with an account that owns the game. It keeps the login in player-data.json, where Mortise reads it.</source>
        <translation>Melden Sie sich in Factorio mit einem Konto an, das das Spiel besitzt. Es speichert die Anmeldung in player-data.json, wo Mortise sie liest.</translation>
    </message>
    <message>
        <source>Factorio&apos;s mods load on top of the game&apos;s &apos;core&apos; and &apos;base&apos;, which were not found. Install Factorio (its free headless server will do), and name its folder with `mortise games add`, or its &apos;data&apos; folder with --with.</source>
        <translation>Factorios Mods laden auf „core“ und „base“ des Spiels auf, die nicht gefunden wurden. Installieren Sie Factorio (der kostenlose Headless-Server genügt), und nennen Sie seinen Ordner mit `mortise games add` oder seinen Ordner „data“ mit --with.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not load with the installed Factorio. %2</source>
        <translation>„%1“ lädt mit dem installierten Factorio nicht. %2</translation>
    </message>
    <message>
        <source>Factorio itself also checks each prototype&apos;s fields and files, and runs control.lua. Mortise does not.</source>
        <translation>Factorio selbst prüft außerdem die Felder und Dateien jedes Prototyps und führt control.lua aus. Mortise tut das nicht.</translation>
    </message>
    <message>
        <source>The load was cancelled.</source>
        <translation>Das Laden wurde abgebrochen.</translation>
    </message>
    <message>
        <source>It was still running after %1 s, which is the limit.</source>
        <translation>Es lief nach %1 s noch; das ist die Grenze.</translation>
    </message>
    <message>
        <source>Lua crashed or was killed while it ran. %1</source>
        <translation>Lua ist während der Ausführung abgestürzt oder wurde beendet. %1</translation>
    </message>
    <message>
        <source>The %1 &apos;%2&apos; does not exist, but the %3 &apos;%4&apos; names it in &apos;%5&apos;.</source>
        <translation>%1 „%2“ existiert nicht, wird aber von %3 „%4“ in „%5“ genannt.</translation>
    </message>
    <message>
        <source>It raised an error.</source>
        <translation>Es hat einen Fehler ausgelöst.</translation>
    </message>
    <message>
        <source>No mod has been loaded.</source>
        <translation>Es wurde kein Mod geladen.</translation>
    </message>
    <message>
        <source>The mods have printed more than %1 lines or %2 MiB, which is the limit.</source>
        <translation>Die Mods haben mehr als %1 Zeilen oder %2 MiB ausgegeben; das ist die Grenze.</translation>
    </message>
    <message>
        <source>The system has too little memory for the memory limit.</source>
        <translation>Das System hat für die Speichergrenze zu wenig Speicher.</translation>
    </message>
    <message>
        <source>An error was raised with a %1 value.</source>
        <translation>Ein Fehler wurde mit einem Wert vom Typ %1 ausgelöst.</translation>
    </message>
    <message>
        <source>The mods take more than %1 MiB of memory, which is the limit.</source>
        <translation>Die Mods belegen mehr als %1 MiB Speicher; das ist die Grenze.</translation>
    </message>
    <message>
        <source>The mods have made %1 calls, and further ones are not shown.</source>
        <translation>Die Mods haben %1 Aufrufe gemacht; weitere werden nicht gezeigt.</translation>
    </message>
    <message>
        <source>it is not a mod, a modpack or a game</source>
        <translation>es ist kein Mod, Modpack oder Spiel</translation>
    </message>
    <message>
        <source>the list of dependencies</source>
        <translation>die Liste der Abhängigkeiten</translation>
    </message>
    <message>
        <source>the list of updates</source>
        <translation>die Liste der Updates</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is hidden by Luanti&apos;s setting contentdb_flag_blacklist, which is &apos;%2&apos;.</source>
        <translation>„%1“ wird durch Luantis Einstellung contentdb_flag_blacklist ausgeblendet, die „%2“ lautet.</translation>
    </message>
    <message>
        <source>ContentDB has no package &apos;%1&apos; for this version of Luanti.</source>
        <translation>ContentDB hat für diese Version von Luanti kein Paket „%1“.</translation>
    </message>
    <message>
        <source>the dependencies of %1</source>
        <translation>die Abhängigkeiten von %1</translation>
    </message>
    <message>
        <source>release %1 of %2</source>
        <translation>Version %1 von %2</translation>
    </message>
    <message>
        <source>The server has shut down.</source>
        <translation>Der Server wurde heruntergefahren.</translation>
    </message>
    <message>
        <source>Loading was cancelled.</source>
        <translation>Das Laden wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Install the package luanti-server or minetest-server, or name the folder of a download with `mortise games add`.</source>
        <translation>Installieren Sie das Paket luanti-server oder minetest-server, oder nennen Sie den Ordner eines Downloads mit `mortise games add`.</translation>
    </message>
    <message>
        <source>Mortise cannot run mods in Luanti&apos;s Flatpak or Snap. %1</source>
        <translation>Mortise kann in Luantis Flatpak oder Snap keine Mods ausführen. %1</translation>
    </message>
    <message>
        <source>Running these mods needs Luanti, which was not found. %1</source>
        <translation>Zum Ausführen dieser Mods wird Luanti benötigt, das nicht gefunden wurde. %1</translation>
    </message>
    <message>
        <source>Mod &apos;%2&apos; is stuck, so the run ends after %1 s.</source>
        <translation>Der Mod „%2“ hängt, daher endet der Lauf nach %1 s.</translation>
    </message>
    <message>
        <source>The server is stuck, so the run ends after %1 s.</source>
        <translation>Der Server hängt, daher endet der Lauf nach %1 s.</translation>
    </message>
    <message>
        <source>The mods took more than %1 MiB while &apos;%2&apos; ran, so the run ends.</source>
        <translation>Die Mods belegten mehr als %1 MiB, während „%2“ lief, daher endet der Lauf.</translation>
    </message>
    <message>
        <source>The mods took more than %1 MiB, so the run ends.</source>
        <translation>Die Mods belegten mehr als %1 MiB, daher endet der Lauf.</translation>
    </message>
    <message>
        <source>The server was killed, or crashed.</source>
        <translation>Der Server wurde beendet oder ist abgestürzt.</translation>
    </message>
    <message>
        <source>The server ended with status %1.</source>
        <translation>Der Server endete mit dem Status %1.</translation>
    </message>
    <message>
        <source>Your settings trust this mod, but Mortise keeps every mod in the sandbox.</source>
        <translation>Ihre Einstellungen vertrauen diesem Mod, aber Mortise hält jeden Mod in der Sandbox.</translation>
    </message>
    <message numerus="yes">
        <source>%1 ran %Ln more time(s) than the log shows.</source>
        <translation>
            <numerusform>%1 lief %Ln Mal öfter, als das Protokoll zeigt.</numerusform>
            <numerusform>%1 lief %Ln Mal öfter, als das Protokoll zeigt.</numerusform>
        </translation>
    </message>
    <message>
        <source>A Rhai script can be looked into only at the start of a line.</source>
        <translation>In ein Rhai-Skript lässt sich nur am Anfang einer Zeile hineinsehen.</translation>
    </message>
    <message>
        <source>Also installs %1.</source>
        <translation>Installiert auch %1.</translation>
    </message>
    <message numerus="yes">
        <source>It lacks %n function(s) that your mods call.</source>
        <translation>
            <numerusform>Ihm fehlt %n Funktion, die Ihre Mods aufrufen.</numerusform>
            <numerusform>Ihm fehlen %n Funktionen, die Ihre Mods aufrufen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Serve an editor as its debugger.</source>
        <translation>Einem Editor als Debugger dienen.</translation>
    </message>
    <message>
        <source>This waits until the mods go on.</source>
        <translation>Das wartet, bis die Mods weiterlaufen.</translation>
    </message>
    <message>
        <source>An expression or a statement, inside %1 of %2</source>
        <translation>Ein Ausdruck oder eine Anweisung, in %1 von %2</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Haltepunkte</translation>
    </message>
    <message>
        <source>Remove the Breakpoint</source>
        <translation>Haltepunkt entfernen</translation>
    </message>
    <message>
        <source>Errors that stop a mod</source>
        <translation>Fehler, die einen Mod stoppen</translation>
    </message>
    <message>
        <source>%1 on the bus</source>
        <translation>%1 auf dem Bus</translation>
    </message>
    <message>
        <source>Breakpoint at %1:%2</source>
        <translation>Haltepunkt bei %1:%2</translation>
    </message>
    <message>
        <source>Only &amp;if</source>
        <translation>Nur &amp;wenn</translation>
    </message>
    <message>
        <source>tide &gt; 3</source>
        <translation>tide &gt; 3</translation>
    </message>
    <message>
        <source>From &amp;hit</source>
        <translation>Ab &amp;Treffer</translation>
    </message>
    <message>
        <source>&amp;Log, and go on</source>
        <translation>&amp;Protokollieren und weiter</translation>
    </message>
    <message>
        <source>the tide is {tide}</source>
        <translation>die Flut ist {tide}</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Add a Breakpoint</source>
        <translation>Haltepunkt hinzufügen</translation>
    </message>
    <message>
        <source>Condition, Hit Count or Log Message…</source>
        <translation>Bedingung, Trefferzahl oder Meldung…</translation>
    </message>
    <message>
        <source>Switch It Off</source>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>Switch It On</source>
        <translation>Einschalten</translation>
    </message>
    <message>
        <source>Run to This Line</source>
        <translation>Bis zu dieser Zeile ausführen</translation>
    </message>
    <message>
        <source>Pause When It Is Published</source>
        <translation>Beim Veröffentlichen anhalten</translation>
    </message>
    <message>
        <source>Pause When It Is Delivered</source>
        <translation>Beim Zustellen anhalten</translation>
    </message>
    <message>
        <source>Pause When It Is Called</source>
        <translation>Beim Aufruf anhalten</translation>
    </message>
    <message>
        <source>Pause on Its Events and Calls</source>
        <translation>Bei seinen Ereignissen und Aufrufen anhalten</translation>
    </message>
    <message>
        <source>logs “%1”</source>
        <translation>protokolliert „%1“</translation>
    </message>
    <message>
        <source>if %1</source>
        <translation>wenn %1</translation>
    </message>
    <message>
        <source>from hit %1</source>
        <translation>ab Treffer %1</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>Debu&amp;ggen</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Pause at the Next Line</source>
        <translation>An der nächsten Zeile &amp;anhalten</translation>
    </message>
    <message>
        <source>Step &amp;Over</source>
        <translation>&amp;Nächste Zeile</translation>
    </message>
    <message>
        <source>Step &amp;Into</source>
        <translation>&amp;Hineinspringen</translation>
    </message>
    <message>
        <source>Step O&amp;ut</source>
        <translation>Hera&amp;usspringen</translation>
    </message>
    <message>
        <source>Run to the Cursor&apos;s &amp;Line</source>
        <translation>Bis zur Zeile des &amp;Cursors</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>Go Back to the Last B&amp;reakpoint</source>
        <translation>Zurück zum &amp;letzten Haltepunkt</translation>
    </message>
    <message>
        <source>&amp;Add or Remove a Breakpoint</source>
        <translation>Haltepunkt &amp;setzen oder entfernen</translation>
    </message>
    <message>
        <source>Co&amp;ndition, Hit Count or Log Message…</source>
        <translation>&amp;Bedingung, Trefferzahl oder Meldung…</translation>
    </message>
    <message>
        <source>Remo&amp;ve All Breakpoints</source>
        <translation>Alle Haltepunkte &amp;entfernen</translation>
    </message>
    <message>
        <source>The replay has reached the end of its log.</source>
        <translation>Die Wiederholung hat das Ende ihres Protokolls erreicht.</translation>
    </message>
    <message>
        <source>You have changed the past, so the run goes on anew from here.</source>
        <translation>Sie haben die Vergangenheit geändert, daher geht der Lauf von hier an neu weiter.</translation>
    </message>
    <message>
        <source>The test has passed.</source>
        <translation>Der Test ist bestanden.</translation>
    </message>
    <message>
        <source>The test has failed: %1</source>
        <translation>Der Test ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>Debugger</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>at line %1</source>
        <translation>in Zeile %1</translation>
    </message>
    <message>
        <source>%1 has stopped: %2</source>
        <translation>%1 wurde gestoppt: %2</translation>
    </message>
    <message>
        <source>As it ran</source>
        <translation>Wie im Lauf</translation>
    </message>
    <message>
        <source>Cancel the replay</source>
        <translation>Wiederholung abbrechen</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Progress of the replay</source>
        <translation>Fortschritt der Wiederholung</translation>
    </message>
    <message>
        <source>The mods run again from their start, up to that moment.</source>
        <translation>Die Mods laufen noch einmal von ihrem Start bis zu diesem Zeitpunkt.</translation>
    </message>
    <message>
        <source>Not paused in any code</source>
        <translation>In keinem Code angehalten</translation>
    </message>
    <message>
        <source>Click beside a line&apos;s number to set a breakpoint, or choose a record of the event log and Debug This Moment.</source>
        <translation>Klicken Sie neben eine Zeilennummer, um einen Haltepunkt zu setzen, oder wählen Sie einen Eintrag im Ereignisprotokoll und „Diesen Moment debuggen“.</translation>
    </message>
    <message>
        <source>Replaying…</source>
        <translation>Wiederholung läuft…</translation>
    </message>
    <message>
        <source>Frame %L1, in the past</source>
        <translation>Frame %L1, in der Vergangenheit</translation>
    </message>
    <message>
        <source>Frame %L1</source>
        <translation>Frame %L1</translation>
    </message>
    <message>
        <source>Frame %L1 of %L2</source>
        <translation>Frame %L1 von %L2</translation>
    </message>
    <message>
        <source>called by %1</source>
        <translation>aufgerufen von %1</translation>
    </message>
    <message>
        <source>published by %1</source>
        <translation>veröffentlicht von %1</translation>
    </message>
    <message>
        <source>delivered to %1</source>
        <translation>zugestellt an %1</translation>
    </message>
    <message>
        <source>the console</source>
        <translation>der Konsole</translation>
    </message>
    <message>
        <source>frame %L1</source>
        <translation>Frame %L1</translation>
    </message>
    <message>
        <source>Double-click to go back to that moment.</source>
        <translation>Ein Doppelklick führt zu diesem Zeitpunkt zurück.</translation>
    </message>
    <message>
        <source>No script runs here</source>
        <translation>Hier läuft kein Skript</translation>
    </message>
    <message>
        <source>Step to reach the next line of code.</source>
        <translation>Gehen Sie einen Schritt weiter zur nächsten Codezeile.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>more</source>
        <translation>mehr</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>Beobachtungen</translation>
    </message>
    <message>
        <source>New watch</source>
        <translation>Neue Beobachtung</translation>
    </message>
    <message>
        <source>Watch an expression</source>
        <translation>Einen Ausdruck beobachten</translation>
    </message>
    <message>
        <source>Not paused</source>
        <translation>Nicht angehalten</translation>
    </message>
    <message>
        <source>Values appear when the mods pause.</source>
        <translation>Werte erscheinen, wenn die Mods anhalten.</translation>
    </message>
    <message>
        <source>Set the Value…</source>
        <translation>Wert setzen…</translation>
    </message>
    <message>
        <source>Copy the Value</source>
        <translation>Wert kopieren</translation>
    </message>
    <message>
        <source>Remove the Watch</source>
        <translation>Beobachtung entfernen</translation>
    </message>
    <message>
        <source>log point</source>
        <translation>Protokollpunkt</translation>
    </message>
    <message>
        <source>Debug This &amp;Moment</source>
        <translation>Diesen &amp;Moment debuggen</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>Wert %1</translation>
    </message>
    <message>
        <source>Records of the test</source>
        <translation>Einträge des Tests</translation>
    </message>
    <message>
        <source>Double-click a record to open it in the Event Log.</source>
        <translation>Ein Doppelklick öffnet einen Eintrag im Ereignisprotokoll.</translation>
    </message>
    <message>
        <source>Run It Again</source>
        <translation>Erneut ausführen</translation>
    </message>
    <message>
        <source>Debug It</source>
        <translation>Debuggen</translation>
    </message>
    <message>
        <source>No mods are running.</source>
        <translation>Es laufen keine Mods.</translation>
    </message>
    <message>
        <source>Locals</source>
        <translation>Lokale Variablen</translation>
    </message>
    <message>
        <source>Upvalues</source>
        <translation>Upvalues</translation>
    </message>
    <message>
        <source>Globals</source>
        <translation>Globale Variablen</translation>
    </message>
    <message>
        <source>Paused at a breakpoint</source>
        <translation>An einem Haltepunkt angehalten</translation>
    </message>
    <message>
        <source>Paused on the bus</source>
        <translation>Am Bus angehalten</translation>
    </message>
    <message>
        <source>Paused after a step</source>
        <translation>Nach einem Schritt angehalten</translation>
    </message>
    <message>
        <source>Paused on request</source>
        <translation>Auf Wunsch angehalten</translation>
    </message>
    <message>
        <source>Paused on an error</source>
        <translation>Bei einem Fehler angehalten</translation>
    </message>
    <message>
        <source>Paused at the record</source>
        <translation>Beim Eintrag angehalten</translation>
    </message>
    <message>
        <source>Paused at the start of the run</source>
        <translation>Am Anfang des Laufs angehalten</translation>
    </message>
    <message>
        <source>The replay departs from its log</source>
        <translation>Die Wiederholung weicht von ihrem Protokoll ab</translation>
    </message>
    <message>
        <source>The test has failed.</source>
        <translation>Der Test ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Mortise does not support the request &apos;%1&apos;.</source>
        <translation>Mortise unterstützt die Anfrage „%1“ nicht.</translation>
    </message>
    <message>
        <source>The mods have been launched already.</source>
        <translation>Die Mods wurden bereits gestartet.</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>Wiederholung läuft</translation>
    </message>
    <message>
        <source>Reloading %1.</source>
        <translation>%1 wird neu geladen.</translation>
    </message>
    <message>
        <source>A hit count is a number, such as 3 to stop from the third hit on.</source>
        <translation>Eine Trefferzahl ist eine Zahl, etwa 3, um ab dem dritten Treffer anzuhalten.</translation>
    </message>
    <message>
        <source>Breakpoints need the path of their source.</source>
        <translation>Haltepunkte benötigen den Pfad ihrer Quelldatei.</translation>
    </message>
    <message>
        <source>There is no such line.</source>
        <translation>Diese Zeile gibt es nicht.</translation>
    </message>
    <message>
        <source>Name a topic, a service or a service&apos;s function.</source>
        <translation>Nennen Sie ein Thema, einen Dienst oder die Funktion eines Dienstes.</translation>
    </message>
    <message>
        <source>A breakpoint on the bus cannot have a condition.</source>
        <translation>Ein Haltepunkt am Bus kann keine Bedingung haben.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a whole number.</source>
        <translation>„%1“ muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a name.</source>
        <translation>„%1“ muss ein Name sein.</translation>
    </message>
    <message>
        <source>&apos;with&apos; must be a list of folders.</source>
        <translation>„with“ muss eine Liste von Ordnern sein.</translation>
    </message>
    <message>
        <source>&apos;launch&apos; needs &apos;workspace&apos;, the folder that holds the mods.</source>
        <translation>„launch“ benötigt „workspace“, den Ordner mit den Mods.</translation>
    </message>
    <message>
        <source>The mods are not paused.</source>
        <translation>Die Mods sind nicht angehalten.</translation>
    </message>
    <message>
        <source>Caused by</source>
        <translation>Ausgelöst von</translation>
    </message>
    <message>
        <source>%1 %2, in frame %3</source>
        <translation>%1 %2, in Frame %3</translation>
    </message>
    <message>
        <source>The value of a record cannot be changed.</source>
        <translation>Der Wert eines Eintrags lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>Choose a frame of the stack to evaluate in.</source>
        <translation>Wählen Sie eine Aufrufebene, in der ausgewertet werden soll.</translation>
    </message>
    <message>
        <source>This value is no longer kept.</source>
        <translation>Dieser Wert wird nicht mehr vorgehalten.</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>angehalten</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>gestoppt</translation>
    </message>
    <message>
        <source>No code to check here</source>
        <translation>Hier gibt es keinen Code zu prüfen</translation>
    </message>
    <message>
        <source>To check a game&apos;s mods or its add-ons, open the folder that holds them.</source>
        <translation>Um die Mods oder Add-ons eines Spiels zu prüfen, öffnen Sie den Ordner, in dem sie liegen.</translation>
    </message>
    <message>
        <source>No name comes before this comma. Luanti refuses the mod for that before version 5.9, and in a game with a &apos;first_mod&apos;.</source>
        <translation>Vor diesem Komma steht kein Name. Vor Version 5.9 und in einem Spiel mit „first_mod“ lehnt Luanti den Mod deshalb ab.</translation>
    </message>
</context>
</TS>
