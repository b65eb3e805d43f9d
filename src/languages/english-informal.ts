// Written for Tuzet.
import type { InformalStyle } from './descriptor.ts';

const slang = `
gonna=going to, gunna=going to, gona=going to, gonn=going to, gon:0=going to, wanna=want to|want a, wana=want to
gotta=got to|got a, kinda=kind of, sorta=sort of, outta=out of, lotta=lot of, lotsa=lots of, hafta=have to
oughta=ought to, useta=used to, needa=need to|need a, tryna=trying to, finna=going to, bouta=about to, boutta=about to
lemme=let me, gimme=give me, gimmie=give me, dunno=don't know|i don't know, duno=don't know, gotcha=got you
betcha=bet you, whatcha=what are you|what do you, watcha=what are you, dontcha=don't you, innit=isn't it
shoulda=should have, coulda=could have, woulda=would have, musta=must have, mighta=might have, cmon=come on
c'mon=come on, imma=i'm going to, ima=i'm going to|i'm a, i'ma=i'm going to, i'mma=i'm going to, ya:-1=you|your|yeah
yall=y'all, ya'll=y'all, yer:0=your|you're, yur=your|you're, yu:0=you, yuh=you, yous=you, yea:-1=yeah, yeh=yeah
yah:0=yeah, ye:2=yeah|you, yh=yeah, yess=yes, yas:1=yes, naw:1=no, em:-1=them, 'em=them, cuz=because, coz=because
cos:-1=because, cus=because, cause:3=because, 'cause=because, becuz=because, bcuz=because, bcoz=because, bcos=because
becoz=because, bcause=because, cuzz=because, caus=because, da:0=the, tha:-1=the|that, teh=the, dat:-2=that
dats=that's, dis:-1=this, dey:0=they, dem:2=them, dese=these, dose:8=those, doe:3=though, den:4=then, dere=there
wat=what, wut=what, wot=what, whut=what, wha:0=what, wats=what's, wen:-1=when, wer=were|where, wit:2=with, wif=with
wiv=with, wid=with, wuz=was, waz=was, iz=is, luv=love, lov=love, gud=good, gurl=girl, gurls=girls, boi=boy, bois=boys
kool=cool, kewl=cool, skool=school, nite=night, nites=nights, tonite=tonight, rite:2=right, lite:4=light, alrite=alright
aight=alright, ight=alright, iight=alright, tho=though, altho=although, thru=through, thx=thanks, thnx=thanks
thanx=thanks, tnx=thanks, thks=thanks, pls=please, plz=please, plez=please, pliz=please, sry=sorry, soz=sorry
srry=sorry, sowwy=sorry, nuthin=nothing, nuttin=nothing, nuffin=nothing, sumthin=something, sumthing=something
sumn=something, sum:3=some, sumone=someone, enuf=enough, enuff=enough, nuff=enough, fone=phone, foto=photo, neva=never
eva:2=ever, foreva=forever, whateva=whatever, whatevs=whatever, ova:1=over, betta:0=better, anotha=another
brotha=brother, bruh:0=brother, bro:-3=brother, sista=sister, sis:-2=sister, dawg=dog, wassup=what's up
wazzup=what's up, whatsup=what's up, sup:1=what's up, lil:-3=little, li'l=little, ol:0=old, bout:0=about, 'bout=about
til:-2=until, 'til=until, kno=know, noe=know, nd:-1=and, ma:3=my, mah:0=my, mi:3=my|me, meh:6=me, fo:0=for, fa:2=for
fer:1=for, ta:3=to, jus:-2=just, juss=just, jst=just, hav=have, haz=has, giv=give, liv:2=live, lyk=like, lyke=like
lik=like, lyf=life, shud=should, cud:0=could, wud=would, wil:0=will, prolly=probably, probs=probably
totes:1=totally, defo=definitely, deffo=definitely, obvs=obviously, obvi=obviously, okie=okay, oki=okay, k:2=okay
kk:1=okay, kay:4=okay, hun:2=honey, ppl=people, peeps:0=people, hubby:0=husband, preggo=pregnant, alot=a lot
u:-3=you, ur=your|you're, urs=yours, u'r=you're, u're=you're, ure=you're, u'll=you'll, ull=you'll, u've=you've
uve=you've, u'd=you'd, urself=yourself, r:0=are|our, y:1=why, n:-1=and|in, 'n':0=and, b:2=be, c:2=see, d:3=the
m:4=am, v:4=very, w:0=with, o:5=of, cya=see you, cu:3=see you, im=i'm, ive=i've, ill:2=i'll, id:3=i'd, iam=i am
dont=don't, dnt=don't, didnt=didn't, doesnt=doesn't, cant:-2=can't, cnt=can't, wont:-2=won't, isnt=isn't, aint=ain't
wasnt=wasn't, werent=weren't, arent=aren't, havent=haven't, hasnt=hasn't, hadnt=hadn't, couldnt=couldn't
wouldnt=wouldn't, shouldnt=shouldn't, thats=that's, whats=what's, theres=there's, heres=here's, wheres=where's
whos=who's, hows=how's, hes=he's, shes=she's, youre=you're, theyre=they're, youve=you've, theyve=they've, weve=we've
youll=you'll, theyll=they'll, youd=you'd, theyd=they'd, itll=it'll, its:1=it's, lets:1=let's`;

const abbreviation = `
idk=i don't know, idc=i don't care, idek=i don't even know, ik:0=i know, ikr=i know right, imo=in my opinion
imho=in my humble opinion, tbh=to be honest, tbf=to be fair, ngl=not going to lie, btw=by the way
fyi=for your information, brb=be right back, bbl=be back later, afk=away from keyboard, irl=in real life
iirc=if i remember correctly, afaik=as far as i know, nvm=never mind, jk:-4=just kidding, ily=i love you
ilysm=i love you so much, ttyl=talk to you later, fwiw=for what it's worth, ofc=of course, rn:-5=right now
asap=as soon as possible, atm:-1=at the moment, np:-2=no problem, ty:-2=thank you, tysm=thank you so much
tyvm=thank you very much, yw=you're welcome, wyd=what are you doing, hbu=how about you, wbu=what about you
wdym=what do you mean, omw=on my way, lmk=let me know, hmu=hit me up, gtg=got to go, g2g=got to go, istg=i swear to god
fr:-3=for real, nbd=no big deal, hbd=happy birthday, gn:-2=good night, gl:-2=good luck, ig:0=i guess|instagram
bc:-4=because, b/c=because, bcs=because, bcz=because, cz:0=because, w/=with, w/o=without, wo:1=without, abt=about
bf=boyfriend|best friend, gf=girlfriend, bfs=boyfriends, gfs=girlfriends, bday=birthday, b-day=birthday, xmas=christmas
tmr=tomorrow, tmrw=tomorrow, tmw=tomorrow, tomoz=tomorrow, tomo:0=tomorrow, tday=today, yday=yesterday, wknd=weekend
msg=message, msgs=messages, txt:-1=text, pic:-3=picture, pics=pictures, pix:0=pictures, vid=video, vids=videos
convo=conversation, convos=conversations, fav=favorite, fave=favorite, favs=favorites, faves=favorites
congrats=congratulations, grats=congratulations, prob:-2=probably|problem, def:-1=definitely, obv=obviously
esp:-1=especially, diff:0=different|difference, rly=really, rlly=really, srsly=seriously, srs=serious
smth=something, sth=something, smt:0=something, sm:0=so much|some, sb:2=somebody, ppls=people's, govt=government
approx=approximately, appt=appointment, acct=account, acc:0=account|actually, dept:-2=department, yr:-2=year|your
yrs=years, y/o=years old, hr:1=hour, hrs=hours, min:3=minutes|minute, mins=minutes, sec:1=second|seconds, secs=seconds
wk=week, wks=weeks, mth=month, mths=months, fb=facebook, insta=instagram, yt=youtube, uni:0=university, bb:1=baby
bby=baby, bt:0=but, nt:0=not, nw:2=now, hw:1=how|homework, wt:1=what, whr=where, wht=what, tht=that, ths=this
frm=from, fwd:0=forward, bk:0=back, gd:0=good, hv=have, shd=should, wld=would, cld=could, shld=should`;

const logogram = `
2:5=to|too, 4:5.5=for, b4=before, 2day=today, 2moro=tomorrow, 2morrow=tomorrow, 2mrw=tomorrow, 2moz=tomorrow
2nite=tonight, 2night=tonight, gr8=great, l8=late, l8r=later, m8=mate, h8=hate, w8=wait, 4ever=forever, 4eva=forever
ne1=anyone, no1:0=no one, sum1=someone, some1=someone, any1=anyone, every1=everyone, 4u=for you, 2u=to you
u2:2=you too, 2b:3=to be, n8=night`;

export const englishInformalStyle: InformalStyle = {
  lists: { slang, abbreviation, logogram },
  rules: {
    logogram: [
      ['2', 'to|too', 1],
      ['4', 'for|fore', 1],
      ['8', 'ate|eat|ait|at|aight', 1],
      ['1', 'one', 1],
    ],
    clipped: [
      ['(?<=..)in(?=s?$)', 'ing', 0],
      ['(?<=..[^aeiou])(?:n|ng|en)$', 'ing', 3.5],
      ['(?<=..[^aeiou])$', 'e', 5],
    ],
    vowels: [['(?<=[^aeiou])(?=[^aeiou])', 'a|e|i|o|u|ou|ea|oo|ee', 4.5]],
    sound: [
      ['(?<=..)ah?(?=[sz]?$)', 'er', 4.5],
      ['(?<=..)z$', 's', 2.5],
      ['^d|(?<=[aeiou])dd', 'th', 5],
      ['^w(?!h)', 'wh', 4],
      ['k|cc', 'c|ck', 5],
      ['x', 'cks|ks', 4],
      ['u', 'oo|ou|o', 5],
      ['ite', 'ight', 3],
      ['f', 'ph', 5],
    ],
  },
  paradigmChecks: [],
  interjections: 'lol|lmf?ao|omf?g|wtf|smh|rofl|a?(?:h[ae]){2,}h?|[aeou]h|u?h?m|aw|ew|u?ra?gh|ugh|sh|br|woho',
  sampleNames: ['john', 'sarah', 'mike'],
  labelNouns: 'gate seat room row platform terminal vitamin cell bay block level floor zone route junction size'.split(
    ' ',
  ),
};
